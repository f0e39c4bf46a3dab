// markdown-it rules for blocks of code, as people type them in chat.
import type { StateBlock, Token } from 'markdown-it';

export type BlockRule = (
  state: StateBlock,
  line: number,
  endLine: number,
  isSilent: boolean,
) => boolean;

const LANGUAGE = /^[\w+#.-]*$/;

const lineAt = ({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string =>
  src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line]).trimEnd();

const indentOf = ({ sCount }: StateBlock, line: number): number => sCount[line] ?? 0;

function pushCode(state: StateBlock, content: string, nextLine: number): Token {
  const token = state.push('fence', 'code', 0);
  token.content = content;
  state.line = nextLine;
  return token;
}

/** Unlike CommonMark's, its code may start on the line of the backticks, and end on theirs. */
export const fence: BlockRule = (state, first, endLine, isSilent) => {
  const opening = lineAt(state, first);
  const marks = /^`{3,}/.exec(opening)?.[0];
  if (!marks || opening.includes(marks, marks.length)) return false;
  if (indentOf(state, first) - state.blkIndent >= 4) return false;
  if (isSilent) return true;

  const rest = opening.slice(marks.length).trim();
  const isLanguage = LANGUAGE.test(rest);
  const lines = isLanguage ? [] : [rest];
  let [line, isOpen] = [first + 1, true];
  for (; isOpen && line < endLine; line++) {
    if (!state.isEmpty(line) && indentOf(state, line) < state.blkIndent) break;
    const text = state.getLines(line, line + 1, indentOf(state, first), false);
    isOpen = !text.trimEnd().endsWith(marks);
    const code = isOpen ? text : text.trimEnd().slice(0, -marks.length);
    if (isOpen || /[^\s`]/.test(code)) lines.push(code);
  }
  const token = pushCode(state, lines.map((each) => `${each}\n`).join(''), line);
  token.info = isLanguage ? rest : '';
  token.meta = { isOpen };
  return true;
};

/** A comment of C or JavaScript, whose stars would otherwise make a list. */
export const starredComment: BlockRule = (state, first, endLine, isSilent) => {
  const goesOnAt = (line: number): boolean =>
    line < endLine &&
    lineAt(state, line).startsWith('*') &&
    !lineAt(state, line - 1).includes('*/');
  if (!lineAt(state, first).startsWith('/*') || !goesOnAt(first + 1)) return false;
  if (isSilent) return true;

  let end = first + 2;
  while (goesOnAt(end)) end++;
  pushCode(state, state.getLines(first, end, indentOf(state, first), true), end);
  return true;
};
