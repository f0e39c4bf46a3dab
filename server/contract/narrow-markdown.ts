// Narrower than CommonMark, for text that may not have been meant as Markdown. A path, a glob, a
// formula or a stack trace then reads as it was typed.
import MarkdownIt, { type MarkdownIt as Parser, type StateInline } from 'markdown-it';
import { type BlockRule, fence, starredComment } from './code-blocks';

/** Of the scripts that put spaces between words. */
const LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]/u;

/** Has one of markdown-it's block rules apply only where the line, with the one after it, starts so. */
export function narrowBlock(parser: Parser, name: string, start: RegExp): void {
  const [rule] = new MarkdownIt('zero').enable(name).block.ruler.getRules('');
  const narrowed: BlockRule = (state, line, ...rest) =>
    start.test(state.src.slice(state.bMarks[line], state.eMarks[line + 1]).trimStart()) &&
    !!rule?.(state, line, ...rest);
  const interrupted = [
    'paragraph',
    'blockquote',
    ...(name === 'list' || name === 'heading' ? [] : ['list']),
  ];
  parser.block.ruler.at(name, narrowed, { alt: interrupted });
}

// CommonMark takes the line after a quote or a list into it. People mean it as their answer.
const endsQuote: BlockRule = (_state, _line, _endLine, isSilent) => isSilent;
const endsList: BlockRule = (state, line, _endLine, isSilent) =>
  isSilent && state.blkIndent > 0 && state.sCount[line] === 0;

/** A lone `*` or `_` is as likely to be code as to start italics. */
const STARTS_CODE = new RegExp(
  [
    // "*foo*", '_abc_', --name=*foo*
    /(?<=["'%=&$])/,
    // *.ts, COUNT(*), *test*.js
    /.[.,/)]|\*[^*\s]*\*[./]\w/,
    // int *p = a; int b*
    /\*[^*=;{]*[=;{]/,
    // rename _id to id_
    /_[a-z](?!\S{0,80}_(?!\w))/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);

export function narrowMarkdown(parser: Parser): void {
  // Not ">= 5".
  narrowBlock(parser, 'blockquote', /^>(?:\s|$)/);
  const interrupting = { alt: ['paragraph', 'blockquote', 'list'] };
  parser.block.ruler.at('fence', fence, interrupting);
  parser.block.ruler.after('fence', 'starred_comment', starredComment, interrupting);
  parser.block.ruler.before('paragraph', 'quote_end', endsQuote, { alt: ['blockquote'] });
  parser.block.ruler.before('paragraph', 'list_end', endsList, { alt: ['paragraph'] });

  // Emphasis starts and ends with a word, which spares 2*3*4, COUNT(*), *.ts, C:\_a_ and __init__.
  parser.inline.State = class extends parser.inline.State {
    override scanDelims(
      start: number,
      canSplitWord: boolean,
    ): ReturnType<StateInline['scanDelims']> {
      const { can_open, can_close, length } = super.scanDelims(start, canSplitWord);
      const [before, after] = [this.src.charAt(start - 1), this.src.charAt(start + length)];
      const isText = /[\\/]/.test(before) || (this.src[start] === '_' && length > 1);
      STARTS_CODE.lastIndex = start;
      const isCode = length === 1 && STARTS_CODE.test(this.src);
      return {
        length,
        can_open: can_open && !isText && !LETTER.test(before) && !isCode,
        can_close: can_close && !isText && !LETTER.test(after),
      };
    }
  };
}
