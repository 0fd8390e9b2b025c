import { render } from 'preact';
import type { PlayerController } from '../player/controller';
import { App } from './app';
import { connect } from './connect';
import { ShellModel } from './model';
import './styles/base.css';
import './styles/controls.css';
import './styles/panels.css';
import './styles/library.css';
import './styles/overlay.css';

/** Everything round the game: the library, panels over a game, notices and error pages. */
export function mountShell(root: HTMLElement, controller: PlayerController): void {
  const shell = new ShellModel(controller);
  connect(shell);
  render(<App shell={shell} />, root);
}
