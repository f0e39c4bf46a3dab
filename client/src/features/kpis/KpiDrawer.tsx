import type { ReactNode } from 'react';
import { kpiPath } from '@contract/pages';
import { t } from '@contract/message-text';
import { msg } from '@contract/messages';
import { useStaffOptions } from '@/features/members/person-options';
import { NamedRecordDrawer } from '@/features/records/NamedRecordDrawer';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import { type Form, useForm } from '@/lib/forms/use-form';
import { useWrites } from '@/lib/live/writes';
import { mergePlainText } from '@/lib/merge/merge-text';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { LiveRecordDrawer } from '@/ui/LoadingDrawer';
import { Tabs } from '@/ui/Tabs';
import { BLANK_KPI, type KpiValues, kpiViews, validateKpi } from './kpi-values';
import { KpiInformation, KpiProperties } from './KpiInformation';
import { KpiReport } from './KpiReport';
import { type Kpi, kpiQuery } from './queries';
import { FollowMenu } from '../follows/FollowMenu';

interface OpenKpiProps {
  /** Absent for a new one. */
  kpi?: Kpi;
  isGone?: boolean;
  onClose: () => void;
}

function useKpiForm({ kpi, onClose }: OpenKpiProps): Form<KpiValues> {
  const { create, update } = useWrites('kpi', '/v1/kpis');
  return useForm<KpiValues>({
    record: kpi ?? BLANK_KPI,
    draftKey: `kpi:${kpi?.id ?? 'new'}`,
    isLocked: !!kpi && !kpi.can_manage,
    merge: { description: mergePlainText },
    validate: validateKpi,
    submit: async ({ values, changes, expected, idempotencyKey: key }) => {
      if (kpi) {
        const body = { ...changes, value: changes.value ?? undefined, expected };
        const saved = await update(kpi, body);
        toast(t('KPI has been updated successfully'));
        return saved;
      }
      const body = { ...values, value: values.value ?? 0 };
      await create(key, body);
      toast(t('KPI has been created successfully'));
      onClose();
    },
  });
}

function OpenKpi(props: OpenKpiProps): ReactNode {
  const { kpi, isGone, onClose } = props;
  const { remove } = useWrites('kpi', '/v1/kpis');
  const form = useKpiForm(props);
  const people = useStaffOptions(kpi?.assignees);
  const [chosenTab, setTab] = useDrawerTab(['information', 'report']);
  const hasHiddenError = (['value', 'unit', 'code', 'frequency', 'assignee_ids'] as const).some(
    (field) => form.field(field).error,
  );
  const showsReport = !!kpi && !isGone && chosenTab === 'report' && !hasHiddenError;
  const isReadOnly = !!kpi && (!!isGone || !kpi.can_manage);

  return (
    <NamedRecordDrawer
      noun={msg('KPI')}
      nameLabel={t('KPI name')}
      form={form}
      views={kpiViews(people)}
      saved={
        kpi && {
          name: kpi.name,
          path: kpiPath(kpi.id),
          along: kpi.has_logs && t('logs and reviews'),
          remove: () => remove(kpi),
        }
      }
      isGone={isGone}
      isReadOnly={isReadOnly}
      onClose={onClose}
      actions={kpi && <FollowMenu id={kpi.id} />}
      belowName={
        kpi && (
          <Tabs
            label={t('KPI')}
            tabs={[
              { value: 'information', label: t('Information') },
              { value: 'report', label: t('Report'), isDisabled: isGone },
            ]}
            value={showsReport ? 'report' : 'information'}
            onChange={setTab}
          />
        )
      }
      properties={
        !showsReport && (
          <KpiProperties form={form} kpi={kpi} people={people} isReadOnly={isReadOnly} />
        )
      }
    >
      {showsReport ? (
        <KpiReport kpi={kpi} />
      ) : (
        <KpiInformation form={form} kpi={isGone ? undefined : kpi} isReadOnly={isReadOnly} />
      )}
    </NamedRecordDrawer>
  );
}

export function KpiDrawer({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { today } = useStudio();
  if (id === CREATE) return <OpenKpi onClose={onClose} />;
  return (
    <LiveRecordDrawer
      key={id}
      label={t('KPI')}
      query={kpiQuery(id.toLowerCase(), today)}
      onClose={onClose}
    >
      {(kpi, isGone) => <OpenKpi kpi={kpi} isGone={isGone} onClose={onClose} />}
    </LiveRecordDrawer>
  );
}
