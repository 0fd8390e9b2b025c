import { wrap, type Engine } from './engine';

/** Fonts and effects have no placeholder file, so the engine is taught to go on without them. */
export function tolerateMissingFiles(engine: Engine): void {
  tolerateFonts(engine);
  tolerateEffects(engine);
}

/** Text falls back to the system's font. */
function tolerateFonts({ Graphics, FontManager }: Engine): void {
  const hasFailed = (name: string): boolean => {
    const faces = [...document.fonts].filter(({ family }) => family.replaceAll(/["']/g, '') === name);
    return faces.length === 0 ? name === 'GameFont' : faces.some(({ status }) => status === 'error');
  };
  wrap(Graphics, 'isFontLoaded', (original) => (name) => original.call(Graphics, name) || hasFailed(name));
  wrap(FontManager, 'isReady', (isReady) => {
    return function () {
      for (const [family, state] of Object.entries(this._states))
        if (state === 'error') this._states[family] = 'loaded';
      return isReady.call(this);
    };
  });
}

/** The animation plays its flashes and sounds alone. */
function tolerateEffects({ EffectManager, Sprite_Animation }: Engine): void {
  if (!EffectManager) return;
  const failedUrls = new Set<string>();
  const failedEffects = new WeakSet<object>();
  wrap(EffectManager, 'checkErrors', () => () => {
    for (const url of EffectManager._errorUrls.splice(0)) {
      failedUrls.add(url);
      failedEffects.add(EffectManager._cache[url] ?? {});
      delete EffectManager._cache[url];
    }
  });
  wrap(EffectManager, 'load', (load) => (name) => {
    return name && failedUrls.has(EffectManager.makeUrl(name)) ? null : load.call(EffectManager, name);
  });
  wrap(Sprite_Animation?.prototype, 'update', (update) => {
    return function () {
      if (failedEffects.has(this._effect as object)) this._effect = null;
      update.call(this);
    };
  });
}
