import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LibraryGame } from '../../../playback/protocol/shell';
import { useShell } from '../context';
import type { Strings } from '../../../locale';
import { dayOf } from '../../../locale/format';
import { IconButton } from '../ui/button';

const HUES = 360;

/** The title screen; a game without one gets its initial, on a colour of its own. */
export function Cover({ game }: { game: LibraryGame }): VNode {
  const { text } = useShell();
  const [failed, setFailed] = useState(false);
  const hue = [...game.title].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % HUES, 0);
  return (
    <span class="picture cover" style={{ '--hue': hue }} aria-hidden="true">
      {failed ? (
        [...game.title.trim()][0]
      ) : (
        <img src={game.cover} alt="" loading="lazy" onError={() => setFailed(true)} />
      )}
      {game.isSample && <span class="badge">{text.game.sample}</span>}
    </span>
  );
}

export function historyOf(game: LibraryGame, text: Strings): string {
  if (game.isMissing) return text.game.missing;
  if (!game.isPlayable) return text.game.unplayable;
  if (game.lastPlayed === 0) return text.game.neverPlayed;
  return `${text.game.duration(game.playSeconds)} · ${dayOf(game.lastPlayed, text.language)}`;
}

export function Card({ game, first, onDetails }: { game: LibraryGame; first: boolean; onDetails(): void }): VNode {
  const { controller, text } = useShell();
  const canPlay = game.isPlayable && !game.isMissing;
  return (
    <li class={`card ${canPlay ? '' : 'dimmed'}`}>
      <button
        type="button"
        class="face"
        title={game.title}
        data-first={first || undefined}
        onClick={() => (canPlay ? void controller.open(game.path) : onDetails())}
        onContextMenu={(event) => {
          event.preventDefault();
          onDetails();
        }}
      >
        <Cover game={game} />
        <strong>{game.title}</strong>
      </button>

      <div class="facts">
        <p>
          <small>{text.game.engineOf(game)}</small>
          <small>{historyOf(game, text)}</small>
        </p>
        <IconButton icon="more" label={text.game.details(game.title)} onClick={onDetails} />
      </div>
    </li>
  );
}
