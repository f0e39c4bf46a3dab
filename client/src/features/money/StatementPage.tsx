import { Compass, Printer } from 'lucide-react';
import { type ReactNode } from 'react';
import { Link } from 'wouter';
import { statementTitleOf } from '@contract/billing';
import { t, textOf } from '@contract/message-text';
import { MONEY_PATH, TIMESHEET_REVIEW_PATH } from '@contract/pages';
import { isStaff } from '@contract/people';
import { projectOptionsQuery } from '@/features/projects/queries';
import { EntriesDrawer } from '@/features/timesheets/EntriesDrawer';
import { exportOf } from '@/lib/files/use-export';
import { formatHours } from '@/lib/format';
import { useLive } from '@/lib/live/hooks';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { Button } from '@/ui/Button';
import { ExportButton } from '@/ui/ExportButton';
import { PageBody, PageHeader, PageSkeleton, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded, Notice } from '@/ui/States';
import { StatementActions, useUpdateStatement } from './StatementActions';
import { StatementSheet } from './StatementSheet';
import { type Statement, statementQuery } from './queries';

function LeftOut({ statement }: { statement: Statement }): ReactNode {
  const update = useUpdateStatement(statement);
  const { has_more, is_outdated, unapproved_hours = 0 } = statement.left_out ?? {};
  return (
    <>
      {(has_more || is_outdated) && (
        <Notice tone={is_outdated ? 'warning' : 'info'}>
          {is_outdated
            ? t('The credits used have changed since this was drafted.')
            : t('More can be billed up to this date than when this was drafted.')}{' '}
          <Button action={() => update({ end_date: statement.end_date })}>
            {t('Update the draft')}
          </Button>
        </Notice>
      )}
      {unapproved_hours > 0 && (
        <Notice tone="warning">
          {t('{hours} up to this date are not approved, so they are left for a later statement.', {
            hours: formatHours(unapproved_hours),
          })}{' '}
          <Link
            className="text-link"
            href={`${TIMESHEET_REVIEW_PATH}?project=${statement.project_id}&status=OPEN,SUBMITTED,REJECTED`}
          >
            {t('See the timesheets')}
          </Link>
        </Notice>
      )}
    </>
  );
}

function OpenStatement({ statement }: { statement: Statement }): ReactNode {
  const { me } = useStudio();
  const url = useUrlState();
  const { id, project, project_id, hours, status } = statement;
  const isLive =
    useLive(projectOptionsQuery).data?.data.some((each) => each.id === project_id) ?? true;
  const home = isStaff(me) ? `${MONEY_PATH}/statements` : paths.tribe();
  const back = isLive ? paths.project(project_id, isStaff(me) ? 'money' : undefined) : home;
  const covered = t('{hours} covered', { hours: formatHours(hours) });
  return (
    <>
      <PageHeader
        title={textOf(statementTitleOf(statement))}
        trail={
          <Link className="page-trail muted truncate quiet-link" href={back}>
            {project.name} /
          </Link>
        }
      />
      <Toolbar actions={isStaff(me) && <StatementActions statement={statement} />}>
        <Button icon={Printer} onClick={() => window.print()}>
          <span className="narrow-hidden">{t('Print')}</span>
        </Button>
        <ExportButton request={exportOf('/v1/statements/{id}/export', { id })} />
        {isStaff(me) && isLive && hours > 0 && status !== 'VOID' && (
          <Link className="figure-link" href={url.hrefWith({ figure: 'hours' })}>
            {covered}
          </Link>
        )}
      </Toolbar>
      <PageBody label={textOf(statementTitleOf(statement))}>
        <div className="statement-page stack">
          <LeftOut statement={statement} />
          <StatementSheet statement={statement} />
        </div>
      </PageBody>
      {isStaff(me) && url.text('figure') === 'hours' && (
        <EntriesDrawer
          label={covered}
          filter={{ project_id, statement_id: id, is_approved: true }}
          onClose={() => url.set({ figure: null }, { replace: true })}
        />
      )}
    </>
  );
}

export default function StatementPage({ id }: { id: string }): ReactNode {
  return (
    <Loaded from={useLive(statementQuery(id))} skeleton={<PageSkeleton />}>
      {(statement) =>
        statement ? (
          <OpenStatement statement={statement} />
        ) : (
          <EmptyState
            isPage
            icon={Compass}
            title={t('Not found')}
            hint={t('It may have been deleted, or you may not have access to it.')}
          />
        )
      }
    </Loaded>
  );
}
