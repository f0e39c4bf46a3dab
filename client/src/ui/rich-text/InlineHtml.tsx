import { createElement, type ReactNode } from 'react';
import { LinkedText, TextLink } from '../LinkedText';

function shown(node: ChildNode, key: number): ReactNode {
  if (!(node instanceof Element)) {
    const text = node.textContent ?? '';
    return node.parentElement?.closest('a, code') ? text : <LinkedText key={key} text={text} />;
  }
  if (node.localName === 'br') return <br key={key} />;
  const children = [...node.childNodes].map(shown);
  const href = node.getAttribute('href');
  if (!href) return createElement(node.localName, { key }, children);
  return (
    <TextLink key={key} to={href}>
      {children}
    </TextLink>
  );
}

/** The text of a block that `cleanBlocks` has given, with its codes and addresses as links. */
export function InlineHtml({ html }: { html: string }): ReactNode {
  const template = document.createElement('template');
  template.innerHTML = html;
  return [...template.content.childNodes].map(shown);
}
