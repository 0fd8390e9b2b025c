import { render, type VNode } from 'preact';
import { pageStrings } from '../../../page-language';

export interface Choice {
  label: string;
  choose(): void;
  /** The dialog stays up afterwards. */
  stays?: boolean;
}

/** All of it may be a game's own words, so it is only ever text. */
export interface DialogContent {
  title: string;
  text?: string;
  /** A message or address, set apart. */
  quote?: string;
  facts?: [label: string, value: string | undefined][];
  details?: string;
  /** The first is the safe one, and has the focus. */
  choices: Choice[];
}

/** The one panel that stands over a guest. */
export class Dialog {
  readonly element = document.createElement('div');
  private content?: DialogContent;

  constructor(private readonly onChange: () => void) {}

  get shown(): DialogContent | undefined {
    return this.content;
  }

  show(content: DialogContent | undefined): void {
    this.content = content;
    render(null, this.element);
    if (content) render(this.view(content), this.element);
    this.onChange();
  }

  focus(): void {
    this.element.querySelector('button')?.focus();
  }

  private view({ title, text, quote, facts = [], details, choices }: DialogContent): VNode {
    const pick = ({ choose, stays }: Choice): void => {
      if (!stays) this.show(undefined);
      choose();
    };
    return (
      <div class="koma guest-scrim">
        <section class="guest-dialog" role="alertdialog" aria-label={title} data-layer>
          <h2>{title}</h2>
          {quote && <p class="guest-quote">{quote}</p>}
          <dl>{facts.map(([label, value]) => value && [<dt>{label}</dt>, <dd>{value}</dd>])}</dl>
          {text && <p>{text}</p>}
          {details && (
            <details>
              <summary>{pageStrings().guest.details}</summary>
              <pre>{details}</pre>
            </details>
          )}
          <footer>
            {choices.map((choice, index) => (
              <button type="button" class={index === 0 ? 'button primary' : 'button'} onClick={() => pick(choice)}>
                {choice.label}
              </button>
            ))}
          </footer>
        </section>
      </div>
    );
  }
}
