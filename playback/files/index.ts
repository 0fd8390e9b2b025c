export * from './assets';
export { FileIndex } from './file-index';
export { languagesOf, RtpFinder, type AssetName, type FoundAsset } from './rtp';
export { joinNames, listedVolume, type ListedFile, type Volume } from './volume';
export { zipVolume } from './zip-volume';
