import { Bug, OctagonAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import type { WorkItem } from './queries';
import './Work.css';
import { classes, formatHours } from '@/lib/format';
import { useGlowClass } from '@/lib/live/glow';
import { DueMark } from '@/ui/DueMark';
import { RowStatus } from '@/ui/ListSection';
import { PriorityIcon } from '@/ui/Priority';
import { SelectMark } from '@/ui/SelectMark';
import { closedClassOf, StatusIcon } from '@/ui/Status';
import { workStatusLabelOf } from '@contract/bugs';
import { TagChips } from '../tags/TagChips';
import { LateReasons } from './LateReasons';
import { AvatarGroup } from '@/ui/Avatar';
import { Chip } from '@/ui/Chip';

interface WorkRowProps {
  item: WorkItem;
  href: string;
  saysWhyLate: boolean;
}

export const WorkRow = memo(function WorkRow({ item, href, saysWhyLate }: WorkRowProps): ReactNode {
  const { id, kind, status, deadline, estimate_hour } = item;
  return (
    <div
      className={useGlowClass(id, 'work-row work-item row')}
      data-card-id={id}
      data-overdue={item.days_late > 0}
    >
      <SelectMark id={id} isHidden={!item.can_edit} />
      <Link href={href} className="work-item-link">
        <span className="work-row-link row">
          <PriorityIcon priority={item.priority} isAlone />
          <span className="work-code muted small">{item.prefix_code}</span>
          {kind === 'bug' && <Bug data-tone="danger" role="img" aria-label={t('Bug')} />}
          <span className={classes('work-name truncate', closedClassOf(item))}>{item.name}</span>
          <span className="work-row-details row wide-only">
            {item.is_blocked && !saysWhyLate && (
              <Chip tone="danger" icon={OctagonAlert}>
                {t('Blocked')}
              </Chip>
            )}
            <TagChips tags={item.tags} />
            {estimate_hour && <Chip title={t('Estimation')}>{formatHours(estimate_hour)}</Chip>}
          </span>
          <span className="work-row-note truncate muted small" title={item.week_goal?.name}>
            {item.project.name}
          </span>
          <span className="work-row-marks row">
            {deadline && <DueMark day={deadline} isLate={item.days_late > 0} />}
            <RowStatus
              icon={<StatusIcon status={status} />}
              label={textOf(workStatusLabelOf(kind, status))}
            />
            <span className="work-row-people">
              <AvatarGroup people={item.assignees} most={2} />
            </span>
          </span>
        </span>
        {saysWhyLate && <LateReasons item={item} />}
      </Link>
    </div>
  );
});
