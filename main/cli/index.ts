#!/usr/bin/env node
import { runProgram, type Verb } from './support/program';

// Each file beside this one is a verb, and only the one that was asked for is loaded.
const files = import.meta.glob<Verb>(['./*.ts', '!./index.ts'], { import: 'default' });
const verbs = new Map(Object.entries(files).map(([file, load]) => [file.slice('./'.length, -'.ts'.length), load]));

void runProgram(verbs, process.argv.slice(2));
