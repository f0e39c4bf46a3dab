import { type Day, formatDay, formatWeekday, weekdayOf } from '@contract/dates';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { sumOf, withDecimalMark } from '@contract/numbers';
import { isEditable, rowKeyOf } from '@contract/timesheets';
import type { Schemas } from '@/lib/api/types';
import { formatHours } from '@/lib/format';
import { useLiveCache } from '@/lib/live/hooks';
import { derivedQuery, type LiveQuery } from '@/lib/live/live-query';
import { getData } from '@/lib/live/readers';
import { useServerSearch } from '@/lib/live/use-search';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useIsNarrow } from '@/lib/use-is-narrow';
import { ProjectName } from '@/ui/Avatar';
import { Button, IconButton } from '@/ui/Button';
import { Chip } from '@/ui/Chip';
import { ChoiceDialog } from '@/ui/ChoiceDialog';
import { KindIcon } from '@/ui/KindIcon';
import { named, Picker } from '@/ui/Picker';
import './Timesheets.css';
import { Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type RowProps, WeekRow } from './WeekRow';
import type { OwnWeek } from './queries';
import { hoursAgainstPlan, hoursIn, nameOfDay, SheetStatus } from './sheet-words';

type Row = Schemas['WeekRow'];

const workQuery = (projectId: string, q: string): LiveQuery<Schemas['WorkItem'][]> =>
  derivedQuery({
    scope: { projectId },
    kinds: ['task', 'bug'],
    read: getData('/v1/work-items', {
      project_ids: [projectId],
      ...(q ? { name: q.slice(0, LIMITS.name) } : { is_open: true }),
    }),
  });

function WorkDialog({
  project,
  onPick,
  onClose,
}: {
  project: Schemas['Named'];
  onPick: (row: Row) => void;
  onClose: () => void;
}): ReactNode {
  const { data: found = [], ...search } = useServerSearch((typed) => workQuery(project.id, typed));
  const pick = (picked: string): void => {
    const item = found.find(({ id }) => id === picked);
    if (item)
      onPick({
        project_id: project.id,
        record: {
          id: item.id,
          kind: item.kind,
          name: item.name,
          prefix_code: item.prefix_code,
          is_gone: false,
        },
      });
    onClose();
  };
  const options = found.map(({ id, kind, prefix_code, name }) => ({
    value: id,
    label: `${prefix_code} ${name}`,
    icon: <KindIcon kind={kind} />,
  }));
  return (
    <ChoiceDialog
      label={t('Task or bug')}
      subject={project.name}
      options={options}
      chosen={[]}
      {...search}
      onPick={pick}
      onClose={onClose}
    />
  );
}

function ProjectRows({
  rows,
  onAdd,
  ...props
}: RowProps & { rows: Row[]; onAdd: (row: Row) => void }): ReactNode {
  const { week, days, project } = props;
  const cache = useLiveCache();
  const [isPicking, setIsPicking] = useState(false);
  const sheet = week.sheets.find(({ project_id }) => project_id === project.id);
  const withdraw = async (id: string): Promise<void> => {
    await cache.api.put('/v1/timesheets/{id}', { id, body: { status: 'OPEN' } });
    await cache.readAgain('timesheet');
  };
  return (
    <tbody>
      <tr className="week-project">
        <th scope="rowgroup" colSpan={days.length > 1 ? days.length + 2 : 2}>
          <div className="row row-wrap">
            <Link href={paths.project(project.id)} className="row">
              <ProjectName project={project} />
            </Link>
            <span className="muted small">
              {hoursAgainstPlan({
                hours: sheet?.hours ?? 0,
                allocated_hours: project.allocated_hours,
              })}
            </span>
            {sheet && <SheetStatus status={sheet.status} />}
            {project.closed_until && (
              <Chip>{t('Billed up to {day}', { day: formatDay(project.closed_until) })}</Chip>
            )}
            <span className="row push-right">
              {sheet?.status === 'SUBMITTED' && (
                <Button variant="ghost" icon={Undo2} action={() => withdraw(sheet.id)}>
                  {t('Withdraw')}
                </Button>
              )}
              {project.takes_hours && isEditable(sheet?.status ?? 'OPEN') && (
                <IconButton
                  icon={Plus}
                  label={t('Add a task or a bug of {project}', { project: project.name })}
                  onClick={() => setIsPicking(true)}
                />
              )}
            </span>
          </div>
          {sheet?.status === 'REJECTED' && sheet.reason && (
            <p className="sheet-reason plain-text small">
              {sheet.moderator?.name}: {sheet.reason}
            </p>
          )}
          {isPicking && (
            <WorkDialog project={project} onPick={onAdd} onClose={() => setIsPicking(false)} />
          )}
        </th>
      </tr>
      {rows.map((row) => (
        <WeekRow key={row.record?.id ?? ''} row={row} {...props} />
      ))}
    </tbody>
  );
}

function awayOn({ holiday, leave_hours }: OwnWeek['days'][number]): string | null {
  return (
    holiday ?? (leave_hours > 0 ? t('{hours} leave', { hours: formatHours(leave_hours) }) : null)
  );
}

const keyOf = ({ project_id, record }: Row): string =>
  rowKeyOf({ project_id, record_id: record?.id });

/** A row stays until the week is left, so that it does not vanish under someone who clears its last hour. */
function useRows(week: OwnWeek): [Row[], (row: Row) => void] {
  const [kept, setKept] = useState<Row[]>([]);
  const all = new Map([...kept, ...week.rows].map((row) => [keyOf(row), row]));
  if (all.size > kept.length) setKept([...all.values()]);
  return [[...all.values()], (row) => !all.has(keyOf(row)) && setKept([...kept, row])];
}

export function WeekGrid({
  week,
  ...offerActions
}: Pick<RowProps, 'week' | 'accept' | 'decline'>): ReactNode {
  const { today } = useStudio();
  const [rows, addRow] = useRows(week);
  const [chosen, setChosen] = useState(
    week.days.some(({ date }) => date === today) ? today : week.week_time_id,
  );
  const isNarrow = useIsNarrow();
  const days = week.days.filter(({ date }) => !isNarrow || date === chosen);
  const hoursOn = (day: Day): number => hoursIn(week.entries.filter(({ date }) => date === day));
  const rowsOf = (id: string): Row[] => rows.filter(({ project_id }) => project_id === id);
  const others = week.projects.filter(
    ({ id, takes_hours }) => takes_hours && rowsOf(id).length === 0,
  );

  return (
    <div className="stack">
      {isNarrow && (
        <div className="day-strip" role="group" aria-label={t('Day')}>
          {week.days.map(({ date, capacity }) => (
            <button
              key={date}
              type="button"
              aria-label={`${nameOfDay(date)}: ${formatHours(hoursOn(date))}`}
              aria-pressed={date === chosen}
              data-off={capacity === 0}
              onClick={() => setChosen(date)}
            >
              <span className="small">{formatWeekday(weekdayOf(date), 'short')}</span>
              <strong>{hoursOn(date) ? withDecimalMark(hoursOn(date)) : '–'}</strong>
            </button>
          ))}
        </div>
      )}
      <div className="week-grid framed" tabIndex={-1}>
        <table aria-label={t('Timesheet')}>
          <thead>
            <tr>
              <th scope="col">{t({ context: 'timesheet', template: 'Work' })}</th>
              {days.map((day) => (
                <th
                  key={day.date}
                  scope="col"
                  aria-current={day.date === today ? 'date' : undefined}
                >
                  {nameOfDay(day.date)}
                  {awayOn(day) && (
                    <div className="week-away truncate" title={awayOn(day) ?? undefined}>
                      {awayOn(day)}
                    </div>
                  )}
                </th>
              ))}
              <th scope="col" className="wide-only">
                {t('Total')}
              </th>
            </tr>
          </thead>
          {week.projects.map(
            (project) =>
              rowsOf(project.id).length > 0 && (
                <ProjectRows
                  key={project.id}
                  week={week}
                  days={days}
                  project={project}
                  rows={rowsOf(project.id)}
                  {...offerActions}
                  onAdd={addRow}
                />
              ),
          )}
          <tfoot>
            <tr>
              <th scope="row">{t('Total')}</th>
              {days.map(({ date, capacity }) => (
                <td key={date}>
                  <strong>{withDecimalMark(hoursOn(date))}</strong>
                  {capacity > 0 && (
                    <span className="muted small"> / {withDecimalMark(capacity)}</span>
                  )}
                </td>
              ))}
              <td className="wide-only">
                <strong>{withDecimalMark(hoursIn(week.entries))}</strong>
                <span className="muted small">
                  {' '}
                  / {withDecimalMark(sumOf(week.days.map(({ capacity }) => capacity)))}
                </span>
              </td>
            </tr>
          </tfoot>
        </table>
      </div>
      <div className="row row-wrap">
        {others.length > 0 && (
          <Picker
            label={t('Project')}
            options={named(others)}
            chosen={[]}
            onPick={(project_id) => addRow({ project_id, record: null })}
          >
            <Button icon={Plus}>{t('Add a project')}</Button>
          </Picker>
        )}
        <p className="muted small">
          {week.offers.length > 0
            ? t(
                'Coloured hours are offers, from your plan and your tasks. They count once you accept them, or type your own.',
              )
            : !isNarrow && t('Type hours as 1h30, 1.5 or 1:30.')}
        </p>
      </div>
    </div>
  );
}
