import { type ReactNode, useEffect, useRef } from 'react';
import { useUrlState } from '@/lib/url-state';
import './Working.css';

interface WorkingProps {
  /** The URL names it as `figure` when its figure was the one clicked. */
  name: string;
  title: string;
  total?: ReactNode;
  children: ReactNode;
}

/** A figure, above the lines of its calculation. */
export function Working({ name, title, total, children }: WorkingProps): ReactNode {
  const section = useRef<HTMLElement>(null);
  const isAsked = useUrlState().text('figure') === name;
  useEffect(() => {
    if (isAsked) section.current?.scrollIntoView({ block: 'nearest' });
  }, [isAsked]);

  return (
    <section ref={section} className="working framed" aria-label={title} data-asked={isAsked}>
      <div className="working-head row">
        <h3>{title}</h3>
        <strong className="working-value">{total}</strong>
      </div>
      {children}
    </section>
  );
}

export function WorkingLine({
  value,
  children,
}: {
  value?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="working-line row">
      <div className="working-words grow">{children}</div>
      {value !== undefined && <span className="working-value">{value}</span>}
    </div>
  );
}
