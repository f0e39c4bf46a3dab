import type { Token } from 'markdown-it';
import { type CommentEnv, commentParser } from './comment-syntax';
import { type Mention, type Mentionable, mentionReader } from './mentions';
import { toNfc } from './unicode';

interface Parent {
  children: CommentNode[];
}

/** A string is plain text. Nothing here is HTML. */
export type CommentNode =
  | string
  | { type: 'mention'; mention: Mention }
  | { type: 'code'; text: string }
  | { type: 'fence'; text: string; language: string }
  | ({ type: 'link'; href: string; title: string } & Parent)
  | ({ type: 'li'; marker: string } & Parent)
  | ({ type: 'p' | 'blockquote' | 'ul' | 'ol' | 'strong' | 'em' | 's' } & Parent);

/** Anything deeper was not meant as Markdown, and the parser would drop its text. */
const DEEPEST_NESTING = 20;

const tokensOf = (text: string, people: readonly Mentionable[]): Token[] =>
  commentParser.parse(text, { mentionAt: mentionReader(people) } satisfies CommentEnv);

function leafOf({ type, content, info, meta }: Token): CommentNode {
  switch (type) {
    case 'mention':
      return { type, mention: meta?.mention as Mention };
    case 'code_inline':
      return { type: 'code', text: content };
    case 'fence':
      return { type, text: content.replace(/\n$/, ''), language: info.trim() };
    case 'bare_address':
      return { type: 'link', href: content, title: '', children: [content] };
    default:
      return content;
  }
}

function parentOf(token: Token, lines: string[]): CommentNode & Parent {
  const attribute = (name: string): string => String(token.attrGet(name) ?? '');
  if (token.tag === 'a')
    return { type: 'link', href: attribute('href'), title: attribute('title'), children: [] };
  if (token.tag === 'li') return { type: 'li', marker: token.info + token.markup, children: [] };
  // The parser drops the indentation of a paragraph's first line, which pasted code needs.
  const firstLine = token.tag === 'p' && token.level === 0 ? lines[token.map?.[0] ?? 0] : '';
  const indentation = /^[ \t]+/.exec(firstLine ?? '') ?? [];
  return { type: token.tag as 'p', children: [...indentation] };
}

export function parseComment(content: string, people: readonly Mentionable[] = []): CommentNode[] {
  const text = toNfc(content);
  const lines = text.split(/\r\n?|\n/);
  const top: CommentNode[] = [];
  const open: Parent[] = [];
  for (const token of tokensOf(text, people).flatMap((each) => each.children ?? each)) {
    const siblings = open.at(-1)?.children ?? top;
    if (token.nesting < 0) open.pop();
    else if (token.nesting > 0) {
      const parent = parentOf(token, lines);
      siblings.push(parent);
      open.push(parent);
    } else if (token.type !== 'text' || token.content) siblings.push(leafOf(token));
    if (open.length > DEEPEST_NESTING) return [{ type: 'p', children: [text] }];
  }
  return top;
}

function mentionsAmong(nodes: CommentNode[]): Mention[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return [];
    if (node.type === 'mention') return [node.mention];
    return 'children' in node ? mentionsAmong(node.children) : [];
  });
}

/** Those outside code. */
export const mentionsIn = (content: string, people: readonly Mentionable[]): Mention[] =>
  content.includes('@') ? mentionsAmong(parseComment(content, people)) : [];

/** Its words without their marks. Struck words keep theirs, or an excerpt would assert them. */
export function plainTextOfComment(nodes: CommentNode[], { withAddresses = false } = {}): string {
  const textOf = (node: CommentNode): string => {
    if (typeof node === 'string') return node;
    if (node.type === 'mention') {
      const [person] = node.mention.people;
      return person ? `@${person.name}` : node.mention.text;
    }
    if (node.type === 'code') return node.text;
    if (node.type === 'fence') return `${node.text || node.language}\n`;
    const text = node.children.map(textOf).join('');
    switch (node.type) {
      case 'link':
        return withAddresses && text !== node.href ? `${text} (${node.href})` : text || node.href;
      case 'li':
        return `${node.marker} ${text}`;
      case 'blockquote':
        return `“${text.trim()}”\n`;
      case 's':
        return `~~${text}~~`;
      case 'p':
        return `${text}\n`;
      default:
        return text;
    }
  };
  return nodes.map(textOf).join('').trim();
}

/** Whether what is typed after this text would be in a block of code. */
export function endsInFence(text: string): boolean {
  const last = tokensOf(text, []).findLast(({ nesting }) => nesting === 0);
  return last?.meta?.isOpen === true;
}
