import type { Locator, Page } from 'playwright-core';

export const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name, exact: true });

const catching = new WeakSet<Page>();

/** Presses Import in the open panel, and chooses these files. */
export async function importFiles(page: Page, files: Record<string, Uint8Array>, label = 'Import'): Promise<void> {
  // Playwright starts and stops catching choosers some time after a listener comes or goes, and a click can get in first.
  if (!catching.has(page)) catching.add(page.on('filechooser', () => undefined));
  await page.evaluate('new Promise((resolve) => setTimeout(resolve, 100))');
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  const chosen = Object.entries(files).map(([name, bytes]) => ({ name, mimeType: '', buffer: Buffer.from(bytes) }));
  await (await chooser).setFiles(chosen);
}
