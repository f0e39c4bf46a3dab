import type { ReactNode } from 'react';
import type { LiveListResult } from '@/lib/live/hooks';
import { LoadedItems } from './LoadedList';
import './Lanes.css';
import './WorkRow.css';

interface LaneHeadingProps {
  title: string;
  icon: ReactNode;
  total?: number | string;
  /** Before the icon, such as a box that selects the whole section. */
  lead?: ReactNode;
  /** After the count. */
  tools?: ReactNode;
}

export function LaneHeading({ title, icon, total, lead, tools }: LaneHeadingProps): ReactNode {
  return (
    <div className="lane-heading row">
      {lead}
      {icon}
      <h2 className="truncate">{title}</h2>
      <span className="muted">{total}</span>
      {tools}
    </div>
  );
}

type LaneProps = LaneHeadingProps & { children: ReactNode };

export function KanbanColumn({ children, ...heading }: LaneProps): ReactNode {
  return (
    <section className="column" aria-label={heading.title}>
      <LaneHeading {...heading} />
      {children}
    </section>
  );
}

export function ListSection({ children, ...heading }: LaneProps): ReactNode {
  return (
    <section className="list-section" aria-label={heading.title}>
      <LaneHeading {...heading} />
      {children}
    </section>
  );
}

export function RowStatus({ icon, label }: { icon: ReactNode; label: string }): ReactNode {
  return (
    <span className="work-row-status row muted small" title={label}>
      {icon}
      <span className="truncate">{label}</span>
    </span>
  );
}

interface LiveSectionProps<Item> extends Omit<LaneHeadingProps, 'total'> {
  list: LiveListResult<Item>;
  children: (item: Item) => ReactNode;
}

/** The section of one list. It is left out while the list is empty. */
export function LiveSection<Item>({
  list,
  children,
  ...heading
}: LiveSectionProps<Item>): ReactNode {
  if (list.data?.total === 0) return null;
  return (
    <ListSection total={list.data?.total} {...heading}>
      <LoadedItems from={list} skeletonRows={1}>
        {children}
      </LoadedItems>
    </ListSection>
  );
}
