export { substitute } from './codes';
export { closeMessage } from './page';
export { InnOption, stayAtInn } from './prompts';
export { tokenise, wrapLine } from './tokens';
export { showMessage, updateMessage, type MessageRequest } from './window';
export { readPictureText } from './picture-text';
