import { momentOf } from '../../../locale/format';
import type { ImportQuestion } from '../../../playback/saves/import';
import type { ShellModel } from '../model';
import { Button } from '../ui/button';
import { Panel } from '../ui/panel';
import { ask } from '../ui/questions';

/** One panel for all the files of an import. */
export async function confirmImport(
  shell: ShellModel,
  questions: ImportQuestion[],
  losesPlace: boolean,
): Promise<boolean> {
  const { saves: words, common, language } = shell.text;
  const replaces = questions.some(({ replaces }) => replaces !== undefined);
  const verb = questions.some(({ doubt }) => doubt) ? words.importAnyway : replaces ? words.replace : words.import;
  const answered = await ask<true>(shell, (answer) => (
    <Panel
      title={words.importQuestion}
      shape="narrow"
      actions={
        <>
          <Button first onClick={() => shell.back()}>
            {common.cancel}
          </Button>
          <Button look="danger" onClick={() => answer(true)}>
            {verb}
          </Button>
        </>
      }
    >
      {questions.map(({ from, name, doubt, replaces }) => (
        <div key={name} class="field">
          <p>
            {from}
            {doubt && <small>{shell.translate(doubt)}</small>}
            {replaces !== undefined && <small>{words.replaces(name, momentOf(replaces, language))}</small>}
          </p>
        </div>
      ))}
      {replaces && <p>{words.staysInReach}</p>}
      {losesPlace && <p>{words.restarts}</p>}
    </Panel>
  ));
  return answered ?? false;
}
