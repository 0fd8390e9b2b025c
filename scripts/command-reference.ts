import { layoutNamed, MOVE_NAMES, type Layout } from '../formats/commands';
import type { Shape, Shapes, VariantShape } from '../formats/commands/field';
import { CharacterId } from '../formats/commands/operands';
import { SUMMARIES } from '../formats/commands/summaries';
import { BLOCKS, CONTINUED, scriptKeys } from '../formats/json/blocks';
import { MOVE_OPTIONS } from '../formats/json/moves';
import { spellingOf } from '../formats/json/parameters';

const quoted = (names: readonly string[]): string[] => names.map((name) => `"${name}"`);

function members(fields: Shapes): string[] {
  return Object.entries(fields).map(([name, shape]) => `"${name}": ${forms(shape).join(' | ')}`);
}

/** Each way to write a field's value. */
function forms(shape: Shape): string[] {
  switch (shape.type) {
    case 'int': {
      if (shape.names === CharacterId) return ['CHARACTER'];
      if (shape.refers) return [shape.refers.replace(/[A-Z]/g, '_$&').toUpperCase()];
      const names = Object.keys(shape.names ?? {});
      const isUsual = (name: string): number => Number(shape.names?.[name] === (shape.default ?? 0));
      return shape.names ? quoted(names.sort((a, b) => isUsual(b) - isUsual(a))) : [String(shape.default ?? 0)];
    }
    case 'flag':
      return [String(shape.default ?? false)];
    case 'choice':
      return quoted(shape.names);
    case 'text':
      return [shape.folder ? `FILE in ${shape.folder}` : 'TEXT'];
    case 'coded':
      return [shape.codec.form];
    case 'ids':
      return [`[${shape.refers.toUpperCase()}, …]`];
    case 'route':
      return ['[MOVE, …]'];
    case 'group':
      return [`{ ${members(shape.fields).join(', ')} }`];
    case 'optional':
      return forms(shape.field);
    case 'variant':
      if (shape.plain && 'indirectSwitch' in shape.cases) return [caseForm(shape, shape.plain), 'MEMORY'];
      return Object.keys(shape.cases).map((kind) => caseForm(shape, kind));
  }
}

function caseForm(shape: VariantShape, kind: string): string {
  const fields = shape.cases[kind];
  const [first, ...rest] = Object.entries(fields);
  switch (spellingOf(shape, kind)) {
    case 'name':
      return `"${kind}"`;
    case 'value':
      return forms(first[1]).join(' | ');
    case 'fields':
      return `{ ${members(fields).join(', ')} }`;
    case 'led':
      return `{ ${members({ [kind]: first[1], ...Object.fromEntries(rest) }).join(', ')} }`;
    case 'nested':
      return `{ "${kind}": { ${members(fields).join(', ')} } }`;
  }
}

function section(layout: Layout, summary: string): string {
  const block = BLOCKS.get(layout);
  const toldByScripts = ['hasElse', 'hasBranches', 'summary', 'mark'];
  const rows = Object.entries(layout.fields)
    .filter(([name]) => !toldByScripts.includes(name))
    .map(([name, shape]): [string, string[]] => [name, CONTINUED.has(layout) ? ['TEXT', '[TEXT, …]'] : forms(shape)]);
  for (const key of block ? scriptKeys(block) : []) {
    rows.push([key, [key === 'options' ? '[{ "text": TEXT, "then": SCRIPT }, …]' : 'SCRIPT']]);
  }
  const lines = rows.map(([name, values]) => {
    const isShort = values.join().length <= 80 || values.every((value) => value.startsWith('"'));
    return `- \`${name}\`:${values.map((value) => `${isShort ? ' ' : '\n  - '}\`${value}\``).join(isShort ? ',' : '')}`;
  });
  return [`### \`${layout.name}\``, summary, ...(lines.length > 0 ? [lines.join('\n')] : [])].join('\n\n');
}

/** The text of docs/commands.md. */
export function commandReference(): string {
  const topics = Object.entries(SUMMARIES).flatMap(([topic, summaries]) => [
    `## ${topic}`,
    ...Object.entries(summaries).map(([name, summary]) => section(layoutNamed(name) as Layout, summary)),
  ]);
  const plainMoves = quoted(MOVE_NAMES.filter((name) => !(name in MOVE_OPTIONS)));
  return `${[
    '# Event commands',
    'Every command of a [JSON project](project-format.md), with its fields. `npm run format-docs` writes this page from the command table.',
    'A command is `{ "do": NAME, FIELD: VALUE, … }`. A field that is left out takes the first value listed; a number or `false` stands for any number or truth value. Words in capitals are ids (`SWITCH`, `ITEM`), which must be given, or one of these:',
    [
      `- \`CHARACTER\`: a map event's id, ${quoted(Object.keys(CharacterId))
        .map((name) => `\`${name}\``)
        .join(', ')} (the default).`,
      '- `FILE`: a file name without its extension.',
      '- `MEMORY`: `{ "variable": VARIABLE }`, `{ "switch": SWITCH }` (0 or 1), or the variable or switch whose id a variable holds: `{ "indirect": VARIABLE }`, `{ "indirectSwitch": VARIABLE }`.',
      '- `SCRIPT`: a list of commands.',
      '- `EXPRESSION`: text such as `"v[1] * 2 + max(s[3], 4)"`; see [The Maniac patch](maniac.md#expressions). `EXPRESSIONS` has several, between commas.',
      `- \`MOVE\`: ${plainMoves.map((name) => `\`${name}\``).join(', ')}, \`{ "switchOn": SWITCH }\`, \`{ "switchOff": SWITCH }\`, \`{ "changeGraphic": FILE, "index": 0 }\` or \`{ "playSound": FILE, "volume": 100, "tempo": 100, "balance": 50 }\`.`,
    ].join('\n'),
    ...topics,
  ].join('\n\n')}\n`;
}
