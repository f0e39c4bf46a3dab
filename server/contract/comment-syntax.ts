import MarkdownIt, { type StateInline } from 'markdown-it';
import type { Mention } from './mentions';
import { narrowMarkdown } from './narrow-markdown';

export interface CommentEnv {
  mentionAt: (text: string, index: number) => Mention | undefined;
}

// The Markdown of comments. Line breaks, indentation, backslashes, entities and HTML stay text, as their rules are off.
export const commentParser = new MarkdownIt('zero', { maxNesting: 50 }).enable([
  'backticks',
  'blockquote',
  'emphasis',
  'fence',
  'link',
  'list',
  'strikethrough',
]);
commentParser.validateLink = (url) => /^(?:https?:\/\/|mailto:)/i.test(url);
commentParser.normalizeLink = (url) => url;
narrowMarkdown(commentParser);

const SCHEME = /https?$/i;
const REST_OF_ADDRESS = /:\/\/[^\s<>"`]+/y;

/** Without what ends the sentence, a bracket that it did not open, or the emphasis around it. */
function withoutTail(address: string, { delimiters }: StateInline): string {
  const markers = new Set(delimiters.map(({ marker }) => String.fromCharCode(marker)));
  let unopened = address.split(')').length - address.split('(').length;
  let end = address.length;
  for (; end > 0; end--) {
    const last = address.charAt(end - 1);
    if (!(last === ')' ? unopened-- > 0 : ".,;:!?']".includes(last) || markers.has(last))) break;
  }
  return address.slice(0, end);
}

// Read whole, so that no underscore or star in it counts as emphasis.
commentParser.inline.ruler.before('backticks', 'bare_address', (state, isSilent) => {
  if (isSilent || state.linkLevel > 0 || state.src[state.pos] !== ':') return false;
  const scheme = SCHEME.exec(state.pending.slice(-5))?.[0];
  REST_OF_ADDRESS.lastIndex = state.pos;
  const rest = scheme && withoutTail(REST_OF_ADDRESS.exec(state.src)?.[0] ?? '', state);
  if (!rest) return false;
  state.pending = state.pending.slice(0, -scheme.length);
  state.push('bare_address', '', 0).content = scheme + rest;
  state.pos += rest.length;
  return true;
});

commentParser.inline.ruler.before('backticks', 'mention', (state, isSilent) => {
  if (isSilent || state.src[state.pos] !== '@') return false;
  const { mentionAt } = state.env as unknown as CommentEnv;
  const mention = mentionAt(state.src.slice(0, state.posMax), state.pos);
  if (!mention) return false;
  state.push('mention', '', 0).meta = { mention };
  state.pos += mention.text.length;
  return true;
});
