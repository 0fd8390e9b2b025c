import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Debugger } from '../../../engines/rm2k/playback/debugger/debugger';
import { Section } from '../section';

export function Party({ debug }: { debug: Debugger }): JSX.Element {
  const { map, hero, options } = debug.game.state;
  const destinations = useMemo(() => debug.edit.destinations, [debug]);
  const [typed, setTyped] = useState<{ mapId?: number; x?: number; y?: number }>({});
  const [refusal, setRefusal] = useState<string>();
  const { mapId, x, y } = { mapId: map.id, x: hero.x, y: hero.y, ...typed };

  function teleport(event: Event): void {
    event.preventDefault();
    const why = debug.edit.teleport(mapId, x, y);
    setRefusal(why);
    if (!why) setTyped({});
  }

  const coordinate = (axis: 'x' | 'y', value: number): JSX.Element => (
    <input
      type="number"
      aria-label={axis.toUpperCase()}
      value={Number.isNaN(value) ? '' : value}
      onInput={({ currentTarget }) => setTyped({ ...typed, [axis]: currentTarget.valueAsNumber })}
    />
  );
  return (
    <Section title="Party" aside={map.id > 0 && <small>{`on map ${map.id} at ${hero.x}, ${hero.y}`}</small>}>
      <form class="teleport" onSubmit={teleport}>
        <select
          aria-label="Map"
          value={mapId}
          onChange={({ currentTarget }) => setTyped({ ...typed, mapId: Number(currentTarget.value) })}
        >
          {destinations.map(({ id, name }) => (
            <option key={id} value={id}>{`${id} ${name}`}</option>
          ))}
        </select>
        {coordinate('x', x)}
        {coordinate('y', y)}
        <button>Teleport</button>
      </form>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
      <label class="choice">
        <input
          type="checkbox"
          checked={options.walkThroughWalls}
          onChange={() => debug.edit.walkThroughWalls(!options.walkThroughWalls)}
        />
        Walk through walls, without encounters
      </label>
    </Section>
  );
}
