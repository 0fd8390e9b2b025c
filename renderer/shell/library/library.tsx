import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { ListGames, Rescan, type LibraryGame } from '../../../playback/protocol/shell';
import { PickGame } from '../../../playback/protocol/window';
import { useFetched, useShell } from '../context';
import { focusFirst } from '../navigation/focus';
import { SettingsPanel } from '../settings/settings-panel';
import { Button, IconButton } from '../ui/button';
import { Choice } from '../ui/field';
import { Icon, Logo } from '../ui/icon';
import { askForPath } from '../ui/questions';
import { Card } from './card';
import { DetailsPanel } from './details';
import { FoldersPanel, ScanPanel } from './scan';
import { ALL, distinctions, FAVOURITES, filtered, filtersFor, matching, ORDERS, sorted, type Order } from './search';

/** Cards are made a batch at a time, as the end of the list comes near. */
const BATCH = 48;
const LOOK_AHEAD = '900px';

export function LibraryPage(): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const { library, language, settings } = shell.text;
  const [games, refresh] = useFetched(async () => {
    const listed = await backend.call(ListGames, undefined);
    await shell.reportSetAside();
    return listed;
  });
  const [filter, setFilter] = useState(ALL);
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState<Order>('recent');
  const inOrder = useMemo(() => sorted(games ?? [], order, language), [games, order, language]);
  const filters = useMemo(() => filtersFor(games ?? []), [games]);
  const activeFilter = filters.includes(filter) ? filter : ALL;
  const shown = useMemo(() => matching(filtered(inOrder, activeFilter), query), [inOrder, activeFilter, query]);
  const twins = useMemo(() => distinctions(games ?? []), [games]);

  const screen = useRef<HTMLElement>(null);
  const search = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (screen.current && games) focusFirst(screen.current);
  }, [games !== undefined]);
  // A card that had the focus, or had opened a panel, may have left the list or been moved in it.
  const isCovered = shell.panels.length > 0;
  useEffect(() => {
    if (screen.current && games && !isCovered && document.activeElement === document.body) focusFirst(screen.current);
  }, [games, isCovered]);
  useEffect(() => {
    if (games) void shell.attempt(async () => (await backend.call(Rescan, undefined)) && refresh());
  }, [games !== undefined]);

  const openGame = (): Promise<void> =>
    shell.attempt(async () => {
      if (backend.canPickFolders) return backend.call(PickGame, 'file');
      const path = await askForPath(shell, library.open);
      if (path) await shell.controller.open(path);
    });
  const addFolder = (): Promise<void> =>
    shell.attempt(async () => {
      const path = await askForPath(shell, library.addFolder);
      if (path) shell.show(<ScanPanel path={path} onChanged={refresh} />);
    });
  // Typing anywhere searches.
  const onKeyDown = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
    const isTyping = key.length === 1 && key !== ' ' && !ctrlKey && !metaKey && !altKey;
    if (isTyping || (key === 'f' && (ctrlKey || metaKey))) search.current?.focus();
    else if (key === 'Escape') setQuery('');
  };

  return (
    <main ref={screen} class="screen library" data-layer onKeyDown={onKeyDown}>
      <header>
        <h1>
          <Logo />
          Koma
        </h1>
        <label class="search">
          <Icon name="search" />
          <input
            ref={search}
            type="search"
            aria-label={library.search}
            placeholder={library.search}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </label>
        <Button icon="folder" onClick={addFolder}>
          {library.addFolder}
        </Button>
        <Button icon="play" look="primary" onClick={openGame}>
          {library.open}
        </Button>
        <IconButton
          icon="library"
          label={library.folders}
          onClick={() => shell.show(<FoldersPanel onChanged={refresh} />)}
        />
        <IconButton icon="settings" label={settings.title} onClick={() => shell.show(<SettingsPanel />)} />
      </header>
      <div class="game-list" data-pane>
        <div class="game-list-head">
          <h2>{library.title}</h2>
          <span role="status">{games && library.count(shown.length)}</span>
          <Choice
            label={library.filter}
            value={activeFilter}
            choices={filters}
            nameOf={(each) => (each === ALL || each === FAVOURITES ? library.filters[each] : library.maker(each))}
            onChange={setFilter}
          />
          <Choice<Order>
            label={library.sortBy}
            value={order}
            choices={ORDERS}
            nameOf={(each) => library.orders[each]}
            onChange={setOrder}
          />
        </div>
        <Cards key={`${order} ${activeFilter} ${query}`} games={shown} twins={twins} onChanged={refresh} />
        {query !== '' && shown.length === 0 && <p class="empty">{library.noMatch(query)}</p>}
        {query === '' && activeFilter === FAVOURITES && shown.length === 0 && (
          <p class="empty">{library.noFavourites}</p>
        )}
        {query === '' && activeFilter === ALL && games?.every(({ isSample }) => isSample) && (
          <div class="welcome">
            <Icon name="import" />
            <h3>{backend.canPickFolders ? library.dropHere : library.bringGames}</h3>
            <p>{library.welcome}</p>
          </div>
        )}
      </div>
    </main>
  );
}

interface CardsProps {
  games: readonly LibraryGame[];
  twins: ReadonlyMap<string, string>;
  onChanged(): Promise<void>;
}

function Cards({ games, twins, onChanged }: CardsProps): VNode {
  const shell = useShell();
  const [limit, setLimit] = useState(BATCH);
  const end = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!end.current || limit >= games.length) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setLimit(limit + BATCH),
      { root: end.current.parentElement, rootMargin: LOOK_AHEAD },
    );
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [limit, games.length]);
  return (
    <>
      <ul class="cards">
        {games.slice(0, limit).map((game, index) => (
          <Card
            key={game.path}
            game={game}
            distinction={twins.get(game.path)}
            first={index === 0}
            onDetails={() => shell.show(<DetailsPanel game={game} onChanged={onChanged} />)}
          />
        ))}
      </ul>
      <div ref={end} />
    </>
  );
}
