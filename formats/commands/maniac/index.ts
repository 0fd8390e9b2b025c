export * from './flow';
export * from './indirect';
export * from './routes-and-shops';
export * from './saves';
export * from './strings';
export * from './variables';
