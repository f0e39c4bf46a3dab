import { BUG_STATUS_LABELS, isBugOverdue } from '@contract/bugs';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { textOf } from '@contract/message-text';
import type { Bug } from '@/lib/api/types';
import { classes } from '@/lib/format';
import { useGlowClass } from '@/lib/live/glow';
import { useStudio } from '@/lib/studio';
import { RowStatus } from '@/ui/ListSection';
import { BugStatusIcon, SeverityIcon } from './bug-icons';
import { BugAssignee, BugDeadline, BugDetails, ResolvedToggle } from './BugMarks';
import '@/ui/WorkRow.css';
import './Bugs.css';
import { nameOfFeature } from './feature-names';
import { closedClassOf } from '@/ui/Status';

interface BugRowProps {
  bug: Bug;
  href: string;
  /** At its start: a box to select it, or an icon. */
  lead?: ReactNode;
  /** Shown instead of the feature, with the status, in lists that are not grouped by status. */
  note?: string;
}

export function BugRow({ bug, href, lead, note }: BugRowProps): ReactNode {
  const { today } = useStudio();
  return (
    <div
      className={useGlowClass(bug.id, 'work-row bug-row row')}
      data-card-id={bug.id}
      data-has-note={!!note}
      data-overdue={isBugOverdue(bug, today)}
    >
      {lead}
      <Link href={href} className="work-row-link row">
        <SeverityIcon severity={bug.severity} isAlone />
        <span className="work-code muted small wide-only">{bug.prefix_code}</span>
        <span
          className={classes('work-name truncate', bug.is_resolved ? 'muted' : closedClassOf(bug))}
        >
          {bug.title}
        </span>
        <span className="work-row-note truncate muted small">
          {note ?? nameOfFeature(bug.feature_info)}
        </span>
        {!note && (
          <span className="work-row-details row wide-only">
            <BugDetails bug={bug} />
          </span>
        )}
      </Link>
      {note && (
        <span className="bug-row-place truncate muted small">
          {bug.prefix_code} · {note}
        </span>
      )}
      <ResolvedToggle bug={bug} />
      <BugDeadline bug={bug} />
      {note && (
        <RowStatus
          icon={<BugStatusIcon status={bug.status} />}
          label={textOf(BUG_STATUS_LABELS[bug.status])}
        />
      )}
      <span className="work-row-people">
        <BugAssignee bug={bug} />
      </span>
    </div>
  );
}
