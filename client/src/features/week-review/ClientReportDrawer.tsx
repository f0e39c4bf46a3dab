import { FileText, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { useProject } from '@/features/projects/project-context';
import { useForm } from '@/lib/forms/use-form';
import { useApi, useLive } from '@/lib/live/hooks';
import { toast } from '@/lib/toasts';
import { Button } from '@/ui/Button';
import { confirm } from '@/ui/Confirmation';
import { Drawer } from '@/ui/Drawer';
import { TextAreaField } from '@/ui/fields/TextField';
import { EmptyState, Loaded, Notice } from '@/ui/States';
import { closedWeekQuery } from './closed-week-query';
import { type ClientReport, clientReportQuery } from './queries';
import { ReportSheet } from './ReportSheet';
import type { ReviewProps } from './review-props';

function Preview({ report, week, onClose }: ReviewProps & { report: ClientReport }): ReactNode {
  const api = useApi();
  const { project, canWork } = useProject();
  const isOpen = useLive(closedWeekQuery(week)).data?.total === 0;
  const form = useForm({
    record: { summary: '' },
    draftKey: `client-report:${week.project_id}:${week.week_time_id}`,
    submit: async ({ values, idempotencyKey }) => {
      await api.post('/v1/client-reports', { body: { ...week, ...values }, key: idempotencyKey });
      toast(t('The report has been published.'));
    },
  });
  const save = async (): Promise<void> => {
    const readers = project.has_client
      ? t("The project's clients are told at once.")
      : t('This project has no client, so nobody is told. One who joins later can read it.');
    const message = `${readers} ${t('It cannot be changed afterwards.')}`;
    if (await confirm({ title: t('Publish this report?'), message, yes: t('Publish') }))
      await form.save();
  };
  return (
    <Drawer
      isTextOnly={!canWork}
      label={t('Client report: preview')}
      createLabel={t('Publish')}
      form={{ ...form, save }}
      isReadOnly={!canWork}
      onClose={onClose}
    >
      {canWork && isOpen && (
        <Notice tone="warning">
          {t(
            "This week is not closed. Close it first, so that its goals are settled and next week's plan has what is carried over.",
          )}
        </Notice>
      )}
      {canWork && (
        <TextAreaField
          label={t('Summary')}
          hint={t('It opens the report. Clients see nothing until you publish.')}
          maxLength={LIMITS.longText}
          {...form.field('summary')}
        />
      )}
      <div className="report-preview framed">
        <ReportSheet report={{ ...report, summary: form.values.summary }} />
      </div>
    </Drawer>
  );
}

export default function ClientReportDrawer(props: ReviewProps): ReactNode {
  const loaded = useLive(clientReportQuery(props.week, useProject().canManage));
  const report = loaded.data;
  if (report && !report.published_at) return <Preview {...props} report={report} />;
  return (
    <Drawer
      isTextOnly
      label={t('Client report')}
      onClose={props.onClose}
      actions={
        report && (
          <Button icon={Printer} onClick={() => window.print()}>
            {t('Print')}
          </Button>
        )
      }
    >
      <Loaded from={loaded} failureTitle={t('Something went wrong when get  report.')}>
        {(published) =>
          published ? (
            <ReportSheet report={published} />
          ) : (
            <EmptyState icon={FileText} title={t('No report has been published for this week')} />
          )
        }
      </Loaded>
    </Drawer>
  );
}
