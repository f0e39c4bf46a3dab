import type { DraggableProvided } from '@hello-pangea/dnd';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { isBugOverdue } from '@contract/bugs';
import type { Bug } from '@/lib/api/types';
import { classes } from '@/lib/format';
import { useGlowClass } from '@/lib/live/glow';
import { useStudio } from '@/lib/studio';
import { SelectMark } from '@/ui/SelectMark';
import { SeverityIcon } from './bug-icons';
import { BugAssignee, BugDeadline, BugDetails, ResolvedToggle } from './BugMarks';
import '@/ui/WorkCard.css';
import '@/ui/WorkRow.css';
import './Bugs.css';
import { nameOfFeature } from './feature-names';
import { closedClassOf } from '@/ui/Status';

interface BugCardProps {
  bug: Bug;
  href: string;
  drag?: DraggableProvided;
  /** Extra marks, after its own. */
  children?: ReactNode;
}

export function BugCard({ bug, href, drag, children }: BugCardProps): ReactNode {
  const { today } = useStudio();
  return (
    <div
      ref={drag?.innerRef}
      className={useGlowClass(bug.id, 'work-card bug-card')}
      data-overdue={isBugOverdue(bug, today)}
      data-card-id={bug.id}
      data-resolved={bug.is_resolved}
      {...drag?.draggableProps}
    >
      <SelectMark id={bug.id} />
      <span className="work-card-top row">
        <SeverityIcon severity={bug.severity} isAlone />
        <span className="work-code">{bug.prefix_code}</span>
        <span className="truncate">· {nameOfFeature(bug.feature_info)}</span>
        <BugAssignee bug={bug} />
      </span>
      <Link
        href={href}
        className={classes('work-name', bug.is_resolved ? 'muted' : closedClassOf(bug))}
        {...drag?.dragHandleProps}
        role={undefined}
      >
        {bug.title}
      </Link>
      <span className="work-marks row row-wrap">
        <BugDeadline bug={bug} />
        <BugDetails bug={bug} />
        <ResolvedToggle bug={bug} />
        {children}
      </span>
    </div>
  );
}
