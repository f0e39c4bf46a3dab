import { BLOCKER_STATUS_LABELS } from '@contract/blockers';
import { Footprints, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import type { Blocker } from '@/lib/api/types';
import { classes } from '@/lib/format';
import { useGlowClass } from '@/lib/live/glow';
import { useStudio } from '@/lib/studio';
import { AvatarGroup } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';
import { DueMark } from '@/ui/DueMark';
import { RowStatus } from '@/ui/ListSection';
import { PriorityIcon } from '@/ui/Priority';
import { BlockerStatusIcon, isBlockerLate } from './blocker-icons';

export function BlockerRow({ blocker, href }: { blocker: Blocker; href: string }): ReactNode {
  const { name, status, week_goal, total_steps } = blocker;
  const isLate = isBlockerLate(blocker, useStudio().today);
  return (
    <div className={useGlowClass(blocker.id, 'work-row row')} data-overdue={isLate}>
      <Link href={href} className="work-row-link row">
        <PriorityIcon priority={blocker.priority} isAlone />
        <span className={classes('work-name truncate', status === '30COMPLETED' && 'muted')}>
          {name}
        </span>
        <span className="work-row-details row wide-only">
          {week_goal && (
            <span className="work-row-note row">
              <Chip icon={Target}>{week_goal.name}</Chip>
            </span>
          )}
          {total_steps > 0 && (
            <Chip icon={Footprints}>
              {t('{count, plural, one {# step} other {# steps}}', { count: total_steps })}
            </Chip>
          )}
        </span>
        <DueMark day={blocker.expected_solve_date} isLate={isLate} />
        <RowStatus
          icon={<BlockerStatusIcon status={status} />}
          label={textOf(BLOCKER_STATUS_LABELS[status])}
        />
        <AvatarGroup people={[blocker.created_by_info]} />
      </Link>
    </div>
  );
}
