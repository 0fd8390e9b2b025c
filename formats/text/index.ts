export { CODE_PAGES, isEastAsian, parseCodePage, textCodec, UTF_8, type CodePage, type TextCodec } from './code-page';
