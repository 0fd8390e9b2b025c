// Writes the files that follow from the command table and the LCF schema. A test fails when they are stale.
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchemas } from '../formats/json';
import { commandReference } from './command-reference';

mkdirSync('schema', { recursive: true });
for (const [name, text] of jsonSchemas()) writeFileSync(`schema/${name}`, text);
writeFileSync('docs/commands.md', commandReference());
