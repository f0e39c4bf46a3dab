import { type CommentNode, parseComment } from '@contract/comment-markdown';
import type { Mentionable } from '@contract/mentions';
import { Fragment, type ReactNode, useMemo } from 'react';
import './CommentContent.css';
import { LinkedText } from '@/ui/LinkedText';

/** Items keep their typed numbers. If all have the same number, they are numbered in sequence. */
function itemsOf(nodes: CommentNode[]): ReactNode {
  const items = nodes.filter((node) => typeof node !== 'string' && node.type === 'li');
  const isCounted = new Set(items.map(({ marker }) => marker)).size === 1;
  return items.map(({ marker, children }, index) => {
    const number = parseInt(marker) + (isCounted ? index : 0);
    return (
      <li key={index} value={Number.isNaN(number) ? undefined : number} data-marker={marker}>
        {elementsOf(children)}
      </li>
    );
  });
}

function elementOf(node: CommentNode, isInLink: boolean): ReactNode {
  if (typeof node === 'string') return isInLink ? node : <LinkedText text={node} />;
  switch (node.type) {
    case 'mention': {
      const [person] = node.mention.people;
      return person ? <b className="mention">@{person.name}</b> : node.mention.text;
    }
    case 'code':
      return <code>{node.text}</code>;
    case 'fence':
      return (
        <pre>
          {node.language && <span className="code-language muted small">{node.language}</span>}
          <code>{node.text}</code>
        </pre>
      );
    case 'link':
      return (
        <a
          className="text-link"
          href={node.href}
          title={`${node.title} ${node.href}`.trim()}
          target="_blank"
          rel="noreferrer"
        >
          {node.children.length > 0 ? elementsOf(node.children, true) : node.href}
        </a>
      );
    case 'ul':
    case 'ol':
      return <node.type>{itemsOf(node.children)}</node.type>;
    default:
      return <node.type>{elementsOf(node.children, isInLink)}</node.type>;
  }
}

/** Joins an `@` that matches nobody with the text around it. */
function withTextJoined(nodes: CommentNode[]): CommentNode[] {
  const joined: CommentNode[] = [];
  for (const node of nodes) {
    const isNobody =
      typeof node !== 'string' && node.type === 'mention' && node.mention.people.length === 0;
    const next = isNobody ? node.mention.text : node;
    const last = joined.at(-1);
    if (typeof next === 'string' && typeof last === 'string') joined.splice(-1, 1, last + next);
    else joined.push(next);
  }
  return joined;
}

const elementsOf = (nodes: CommentNode[], isInLink = false): ReactNode =>
  withTextJoined(nodes).map((node, index) => (
    <Fragment key={index}>{elementOf(node, isInLink)}</Fragment>
  ));

interface CommentContentProps {
  content: string;
  mentioned: readonly Mentionable[];
}

export function CommentContent({ content, mentioned }: CommentContentProps): ReactNode {
  const nodes = useMemo(() => parseComment(content, mentioned), [content, mentioned]);
  return nodes.length > 0 && <div className="comment-content plain-text">{elementsOf(nodes)}</div>;
}
