import { fileIdOf } from '@contract/files';
import { webAddressOf } from '@contract/text';
import type { ReactNode } from 'react';

/** Without the punctuation that ends a sentence or closes a bracket. */
const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?')\]])/i;

export function WebLink({
  href,
  children = href,
}: {
  href: string;
  children?: ReactNode;
}): ReactNode {
  if (!(fileIdOf(href) ?? webAddressOf(href) === href)) return children;
  return (
    <a className="text-link" href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** Plain text in which web addresses can be followed. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return text
    .split(WEB_ADDRESS)
    .map((piece, index) => (index % 2 === 1 ? <WebLink key={index} href={piece} /> : piece));
}
