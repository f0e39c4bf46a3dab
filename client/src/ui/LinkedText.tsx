import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { fileIdOf } from '@contract/files';
import { recordPath } from '@contract/pages';
import { RECORD_CODE } from '@contract/record-codes';
import { webAddressOf } from '@contract/text';
import { useLive } from '@/lib/live/hooks';
import { codedRecordQuery } from '@/lib/record-codes';
import { useOpenRecord } from './use-open-record';

/** Without the punctuation that ends a sentence or closes a bracket. */
const WEB_ADDRESS = /[Hh][Tt]{2}[Pp][Ss]?:\/\/[^\s<>"]*[^\s<>".,;:!?')\]]/;

export const LINKABLE = new RegExp(`(${WEB_ADDRESS.source}|${RECORD_CODE.source})`, 'g');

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

interface TextLinkProps extends ComponentProps<'a'> {
  /** A code such as SHOP-42, or an address. */
  to: string;
}

/** Stays text for someone who cannot see the record. */
function CodeLink({ to, ...link }: TextLinkProps): ReactNode {
  const record = useLive(codedRecordQuery(to)).data;
  const open = useOpenRecord();
  if (!record) return link.children;

  const href = recordPath(record.kind, record);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    open(href);
  };
  return <a className="text-link" href={href} title={record.name} onClick={follow} {...link} />;
}

export function TextLink({ to, ...link }: TextLinkProps): ReactNode {
  if (!/[:/]/.test(to)) return <CodeLink to={to} {...link} />;
  const title = link.children ? undefined : to;
  return (
    <a className="text-link" href={to} title={title} target="_blank" rel="noreferrer" {...link} />
  );
}

/** Plain text in which web addresses and the codes of tasks and bugs can be followed. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return text.split(LINKABLE).map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <TextLink key={index} to={piece}>
        {piece}
      </TextLink>
    ),
  );
}
