import { EndInn, OnNoStay, OnStay, ShowInn } from '../../../formats/commands';
import { InnOption, stayAtInn } from '../message';
import { implement, onMap, takeOption, type Behaviour, type CommandContext } from '../script';
import { canShowMessage } from '../state/message';
import { isForeground, replyTo } from '../state/thread';
import { markers } from './flow';
import { speak } from './messages';
import { afterMessages, simpleHandler } from './operands';

function offer(
  { content, rules }: CommandContext,
  wording: number,
  price: number,
): { lines: string[]; texts: string[] } {
  const { terms } = content.database;
  const set = wording === 1 ? 'innB' : 'innA';
  const [before, after, question] = [terms[`${set}Greeting1`], terms[`${set}Greeting2`], terms[`${set}Greeting3`]];
  const fill = (term: string): string =>
    term.replace(/%[VU]/gi, (blank) => (/v/i.test(blank) ? `${price}` : terms.gold));
  return {
    lines: rules.innTermsHavePlaceholders
      ? [fill(before), fill(question)]
      : [`${before} ${price}${terms.gold} ${after}`, question],
    texts: [terms[`${set}Accept`], terms[`${set}Cancel`]],
  };
}

export const innCommands: Behaviour[] = [
  ...markers(EndInn),
  implement(OnStay, (_, context) => takeOption(InnOption.stay, context, OnNoStay, EndInn)),
  implement(OnNoStay, (_, context) => takeOption(InnOption.leave, context, EndInn)),

  implement(ShowInn, ({ wording, price }, context) => {
    if (price === 0)
      return onMap(afterMessages(simpleHandler((game, thread) => stayAtInn(game, replyTo(thread, context.indent), 0))));
    const { lines, texts } = offer(context, wording, price);
    return onMap((game, thread) => {
      // RPG_RT: a parallel event's innkeeper talks over whatever is being said.
      if (isForeground(thread) && !canShowMessage(game.state.message, true)) return 'retry';
      const choices = { texts, cancelOption: -1, reply: replyTo(thread, context.indent), innPrice: price };
      speak(game, thread, { lines, choices, showsGold: true });
      return 'next';
    });
  }),
];
