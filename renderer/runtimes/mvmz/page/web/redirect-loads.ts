import { wrap } from '../engine/engine';

/** Passes every URL that the engines load by script through `correct`. */
export function redirectLoads(correct: (url: string) => string): void {
  wrap(XMLHttpRequest.prototype, 'open', (open) => {
    return function (method, url, ...rest) {
      open.call(this, method, method.toUpperCase() === 'GET' ? correct(String(url)) : url, ...rest);
    };
  });
  wrap(window, 'fetch', (fetch) => (resource, ...rest) => {
    return fetch.call(window, resource instanceof Request ? resource : correct(String(resource)), ...rest);
  });
  for (const { prototype } of [HTMLImageElement, HTMLMediaElement, HTMLScriptElement]) {
    const original = Object.getOwnPropertyDescriptor(prototype, 'src');
    Object.defineProperty(prototype, 'src', {
      ...original,
      set(url: unknown) {
        original?.set?.call(this, url === '' ? url : correct(String(url)));
      },
    });
  }
}
