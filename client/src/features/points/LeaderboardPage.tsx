import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Redirect } from 'wouter';
import { mondayOf, shiftWeek } from '@contract/dates';
import { t } from '@contract/message-text';
import { formatNumber } from '@contract/numbers';
import { LEADERBOARD_LABELS, LEADERBOARD_PATH, LEADERBOARDS } from '@contract/points';
import { ALL_WEEKS } from '@/features/weeks/WeekSwitcher';
import type { Schemas } from '@/lib/api/types';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { pageIn, useUrlState } from '@/lib/url-state';
import { ProjectName } from '@/ui/Avatar';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { labelled } from '@/ui/Picker';
import { Progress } from '@/ui/Progress';
import { EmptyState } from '@/ui/States';
import { LiveTable } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import { Tabs } from '@/ui/Tabs';
import { PeriodSwitcher, usePeriod } from './PeriodSwitcher';
import { PlayerTable } from './PlayerTable';
import { PointHistory } from './PointHistory';
import { BOARD_PAGE_SIZE, type BoardFilter, playersQuery, rankedProjectsQuery } from './queries';
import { Rank } from './Rank';

const TABS = labelled(LEADERBOARDS, LEADERBOARD_LABELS);

const projectColumns = ({ period, date }: BoardFilter): TableColumn<Schemas['RankedProject']>[] => [
  {
    header: t('Rank'),
    width: 60,
    cell: ({ rank, percent }) => <Rank rank={rank} score={percent} />,
  },
  {
    header: t('Project'),
    cell: (project) => (
      <div className="ranked-name title-cell-name row">
        <Link
          href={`${paths.project(project.id)}?week=${period === 'WEEK' ? mondayOf(date) : ALL_WEEKS}&view=list`}
        >
          <ProjectName project={project} />
        </Link>
      </div>
    ),
  },
  {
    header: t('Goals completed'),
    isWideOnly: true,
    cell: ({ name, completed_goals, total_goals }) => (
      <div className="row">
        <Progress
          label={t('Goals of {name}', { name })}
          done={completed_goals}
          total={total_goals}
        />
        <span className="beside-bar muted small">
          {t('{part} of {whole}', { part: completed_goals, whole: total_goals })}
        </span>
      </div>
    ),
  },
  {
    header: t({ context: 'percentage', template: 'Share' }),
    width: 90,
    isNumeric: true,
    cell: ({ percent }) => `${formatNumber(percent)}%`,
  },
];

function Players({
  board,
  filter,
}: {
  board: 'players' | 'engineers';
  filter: BoardFilter;
}): ReactNode {
  return (
    <PlayerTable
      label={t('Leaderboard')}
      from={useLive(playersQuery(board, filter), { keepsPrevious: true })}
      empty={
        <EmptyState
          icon={Trophy}
          title={t('No points in this period')}
          hint={t("A week's points are posted once it has ended.")}
        />
      }
    />
  );
}

function Projects({ filter }: { filter: BoardFilter }): ReactNode {
  return (
    <LiveTable
      label={t('Leaderboard')}
      from={useLive(rankedProjectsQuery(filter), { keepsPrevious: true })}
      pageSize={BOARD_PAGE_SIZE}
      columns={projectColumns(filter)}
      empty={<EmptyState icon={Trophy} title={t('No goals in this period')} />}
    />
  );
}

export default function LeaderboardPage({ openId }: { openId?: string }): ReactNode {
  const url = useUrlState();
  const lastWeek = shiftWeek(mondayOf(useStudio().today), -1);
  const chosen = usePeriod(lastWeek);
  const board = LEADERBOARDS.find((each) => each === openId);
  if (!board)
    return <Redirect replace to={openId ? paths.notFound : `${LEADERBOARD_PATH}/players`} />;

  const filter = { ...chosen, page: pageIn(url) };
  const switchTo = (next: string): void => {
    url.set({ page: null }, { replace: true });
    url.go(`${LEADERBOARD_PATH}/${next}`);
  };
  return (
    <>
      <PageHeader
        title={t('Leaderboard')}
        tabs={<Tabs label={t('Leaderboard')} tabs={TABS} value={board} onChange={switchTo} />}
      />
      <Toolbar>
        <PeriodSwitcher chosen={chosen} latest={lastWeek} />
      </Toolbar>
      <PageBody>
        {board === 'projects' ? (
          <Projects filter={filter} />
        ) : (
          <Players board={board} filter={filter} />
        )}
      </PageBody>
      <PointHistory />
    </>
  );
}
