import type { Locator, Page } from 'playwright-core';

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });

/** Presses Import in the open panel, and chooses these files. */
export async function importFiles(page: Page, files: Record<string, Uint8Array>, label = 'Import'): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) }));
  await (await chooser).setFiles(chosen);
}
