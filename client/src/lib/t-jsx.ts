import { createElement, Fragment, type ReactNode } from 'react';
import { textOf } from '@contract/message-text';
import { type ArgumentsOf, phraseOf, type Source } from '@contract/messages';

type TagsOf<Text> = Text extends `${string}</${infer Name}>${infer Rest}`
  ? Name | TagsOf<Rest>
  : never;

type Wrap = (children: ReactNode) => ReactNode;

/** Stands for a `<` in someone's text while the tags are read. */
const LESS_THAN = '\uffff';
const TAG = /<(\w+)(?:\/>|>([^]*?)<\/\1>)/;

function nodesOf(text: string, params: Record<string, ReactNode | Wrap>): ReactNode {
  const tag = TAG.exec(text);
  if (!tag) return text.replaceAll(LESS_THAN, '<');
  const [whole, name = '', inner = ''] = tag;
  const param = params[name];
  return createElement(
    Fragment,
    null,
    nodesOf(text.slice(0, tag.index), params),
    typeof param === 'function' ? param(nodesOf(inner, params)) : param,
    nodesOf(text.slice(tag.index + whole.length), params),
  );
}

/**
 * `t` for a sentence with elements in it. A parameter may be an element, and a tag is a function:
 * `tJsx('Ask {who}, or <link>read on</link>', { who: <Name />, link: (text) => <a>{text}</a> })`.
 */
export function tJsx<Template extends string>(
  source: Source<Template>,
  params: NoInfer<Record<ArgumentsOf<Template>, ReactNode> & Record<TagsOf<Template>, Wrap>>,
): ReactNode {
  const values = Object.entries<ReactNode | Wrap>(params).map(
    ([name, value]): [string, string | number] => {
      if (typeof value === 'number') return [name, value];
      return [name, typeof value === 'string' ? value.replaceAll('<', LESS_THAN) : `<${name}/>`];
    },
  );
  return nodesOf(textOf(phraseOf(source, Object.fromEntries(values))), params);
}
