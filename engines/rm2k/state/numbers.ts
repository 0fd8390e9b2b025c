export { clamp, wrap } from '../../../formats/numbers';
