import { weekOf } from '@contract/dates';
import { ChevronRight, Ellipsis, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import type { Milestone } from '@/lib/api/types';
import { useDrawers } from '@/lib/drawers';
import { useLive, usePaged } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { useStudio } from '@/lib/studio';
import { toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { DueMark } from '@/ui/DueMark';
import { LoadedItems } from '@/ui/LoadedList';
import { Menu, MenuItem } from '@/ui/Menu';
import { Progress } from '@/ui/Progress';
import { StatusIcon } from '@/ui/Status';
import { useProject } from '../projects/project-context';
import { useDeletedToast } from '../trash/use-restore';
import { MilestoneModal } from './MilestoneModal';
import { milestoneGoalsQuery, milestonesQuery } from './queries';
import './Milestones.css';

function Goals({ milestone }: { milestone: Milestone }): ReactNode {
  const drawers = useDrawers();
  const goals = usePaged(milestoneGoalsQuery(milestone));
  return (
    <div className="milestone-goals">
      <LoadedItems
        from={goals}
        skeletonRows={milestone.total_goals}
        skeletonHeight={22}
        empty={t("No goals yet. Choose this milestone in a goal's drawer.")}
      >
        {(goal) => (
          <Link key={goal.id} className="row" href={drawers.hrefOf('goal', goal.id)}>
            <StatusIcon status={goal.status} />
            <span className="quiet-link truncate">{goal.name}</span>
            <span className="time muted small push-right">{weekOf(goal.week_time_id).label}</span>
          </Link>
        )}
      </LoadedItems>
    </div>
  );
}

function Row({ milestone }: { milestone: Milestone }): ReactNode {
  const { canWork } = useProject();
  const { today } = useStudio();
  const { remove } = useWrites('milestone', '/v1/milestones');
  const toastDeleted = useDeletedToast();
  const [isOpen, setIsOpen] = useState(false);
  const [isEditing, setIsEditing] = useState(false);
  const { name, due_date, total_goals, completed_goals } = milestone;

  const askToRemove = async (): Promise<void> => {
    if (!(await confirmDeletion(msg('milestone'), t('Its goals will stay, without a milestone.'))))
      return;
    await remove(milestone);
    toastDeleted(t('{name} has been deleted.', { name }), milestone.id);
  };

  return (
    <li>
      <div className="milestone row row-wrap">
        <button
          type="button"
          className="milestone-name row"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          <ChevronRight className="fold-mark muted" aria-hidden />
          <span className="truncate">{name}</span>
        </button>
        <DueMark day={due_date} isLate={due_date < today && completed_goals < total_goals} />
        <span className="milestone-progress row">
          <Progress
            label={t('Progress of {name}', { name })}
            done={completed_goals}
            total={total_goals}
          />
          <span className="muted small">
            {t('{completed}/{total} goals', { completed: completed_goals, total: total_goals })}
          </span>
        </span>
        {canWork && (
          <Menu trigger={<IconButton icon={Ellipsis} label={t('Actions for {name}', { name })} />}>
            <MenuItem icon={Pencil} onSelect={() => setIsEditing(true)}>
              {t('Edit')}
            </MenuItem>
            <MenuItem icon={Trash2} isDanger onSelect={() => void askToRemove().catch(toastError)}>
              {t('Delete')}
            </MenuItem>
          </Menu>
        )}
      </div>
      {isOpen && <Goals milestone={milestone} />}
      {isEditing && <MilestoneModal milestone={milestone} onClose={() => setIsEditing(false)} />}
    </li>
  );
}

function MilestonesPanel(): ReactNode {
  const { project, canWork } = useProject();
  const milestones = useLive(milestonesQuery(project.id));
  const [isAdding, setIsAdding] = useState(false);
  return (
    <section className="panel">
      <div className="row">
        <h2>{t('Milestones')}</h2>
        {canWork && (
          <Button icon={Plus} className="push-right" onClick={() => setIsAdding(true)}>
            {t('Add milestone')}
          </Button>
        )}
      </div>
      <LoadedItems
        as="ul"
        from={milestones}
        skeletonRows={1}
        empty={t('No milestones yet. A milestone gathers goals under one due date.')}
      >
        {(milestone) => <Row key={milestone.id} milestone={milestone} />}
      </LoadedItems>
      {isAdding && <MilestoneModal onClose={() => setIsAdding(false)} />}
    </section>
  );
}

export default function Milestones(): ReactNode {
  return useProject().project.management_type === 'GOAL' && <MilestonesPanel />;
}
