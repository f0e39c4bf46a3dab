import type { ReactNode } from 'react';
import './Points.css';

interface FigureGroupsProps<Item> {
  items: Item[];
  titleOf: (item: Item) => string;
  totalOf: (group: Item[]) => ReactNode;
  children: (group: Item[]) => ReactNode;
}

/** A list under headings, each with its total. */
export function FigureGroups<Item>({
  items,
  titleOf,
  totalOf,
  children,
}: FigureGroupsProps<Item>): ReactNode {
  return [...new Set(items.map(titleOf))].map((title) => {
    const group = items.filter((item) => titleOf(item) === title);
    return (
      <section key={title} className="figure-group" aria-label={title}>
        <h3 className="row">
          {title}
          <span className="push-right">{totalOf(group)}</span>
        </h3>
        {children(group)}
      </section>
    );
  });
}
