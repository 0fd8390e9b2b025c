import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DebugStatus, DebugTarget } from '../../../playback/debugger/target';
import { Section } from '../section';
import { useQuery } from './use-query';

export function Party({ debug, party }: { debug: DebugTarget; party: DebugStatus['party'] }): JSX.Element {
  const destinations = useQuery(() => debug.maps(), [debug]) ?? [];
  const [typed, setTyped] = useState<{ mapId?: number; x?: number; y?: number }>({});
  const [refusal, setRefusal] = useState<string | null>(null);
  const { mapId, x, y } = { ...party, ...typed };

  async function teleport(event: Event): Promise<void> {
    event.preventDefault();
    const why = await debug.send({ type: 'teleport', mapId, x, y });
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
    <Section
      title="Party"
      aside={party.mapId > 0 && <small>{`on map ${party.mapId} at ${party.x}, ${party.y}`}</small>}
    >
      <form class="teleport" onSubmit={(event) => void teleport(event)}>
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
          checked={party.walksThroughWalls}
          onChange={() => void debug.send({ type: 'walkThroughWalls', on: !party.walksThroughWalls })}
        />
        Walk through walls, without encounters
      </label>
    </Section>
  );
}
