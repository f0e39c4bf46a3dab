import type { ReactNode } from 'react';
import { LIMITS } from '@contract/limits';
import { useStaffOptions } from '@/features/members/person-options';
import { MoreActions, RemoveItem } from '@/features/records/RecordParts';
import { useDrawerTab } from '@/features/records/use-drawer-tab';
import { byId, idempotent } from '@/lib/api/client';
import { type Form, useForm } from '@/lib/forms/use-form';
import { useLiveRecord } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { ConflictDialog } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { TitleField } from '@/ui/fields/TextField';
import { LoadingDrawer } from '@/ui/LoadingDrawer';
import { Notice } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { BLANK_KPI, type KpiValues, kpiViews, validateKpi } from './kpi-values';
import { KpiInformation, KpiProperties } from './KpiInformation';
import { KpiReport } from './KpiReport';
import { type Kpi, kpiQuery } from './queries';

interface OpenKpiProps {
  /** Absent for a new one. */
  kpi?: Kpi;
  isGone?: boolean;
  onClose: () => void;
}

function useKpiForm({ kpi, onClose }: OpenKpiProps): Form<KpiValues> {
  const { api, create, update } = useWrites<Kpi>('kpi');
  return useForm<KpiValues>({
    record: kpi ?? BLANK_KPI,
    draftKey: `kpi:${kpi?.id ?? 'new'}`,
    validate: validateKpi,
    submit: async ({ values, changes, expected, idempotencyKey: key }) => {
      if (kpi) {
        const body = { ...changes, value: changes.value ?? undefined, expected };
        const saved = await update(kpi, {}, () =>
          api.PUT('/v1/kpis/{id}', { ...byId(kpi.id), body }),
        );
        toast('KPI has been updated successfully');
        return saved;
      }
      const body = { ...values, value: values.value ?? 0 };
      await create(key, () => api.POST('/v1/kpis', { body, ...idempotent(key) }));
      toast('KPI has been created successfully');
      onClose();
    },
  });
}

function OpenKpi(props: OpenKpiProps): ReactNode {
  const { kpi, isGone, onClose } = props;
  const { api, remove } = useWrites<Kpi>('kpi');
  const form = useKpiForm(props);
  const people = useStaffOptions(kpi?.assignees);
  const [chosenTab, setTab] = useDrawerTab(['information', 'report']);
  const hasHiddenError = (['value', 'unit', 'code', 'frequency', 'assignee_ids'] as const).some(
    (field) => form.field(field).error,
  );
  const showsReport = !!kpi && !isGone && chosenTab === 'report' && !hasHiddenError;
  const isReadOnly = !!kpi && (!!isGone || !kpi.can_manage);

  return (
    <Drawer
      label={kpi ? 'KPI' : 'New KPI'}
      createLabel={kpi ? undefined : 'Create'}
      form={form}
      isReadOnly={isReadOnly}
      onClose={onClose}
      actions={
        kpi &&
        !isReadOnly && (
          <MoreActions>
            <RemoveItem
              what="KPI"
              name={kpi.name}
              along={kpi.has_logs && 'logs and reviews'}
              form={form}
              onLeave={onClose}
              remove={() => remove(kpi, () => api.DELETE('/v1/kpis/{id}', byId(kpi.id)))}
            />
          </MoreActions>
        )
      }
      title={
        <>
          {isGone && <Notice>This KPI has been deleted, or you may no longer see it.</Notice>}
          <TitleField
            label="KPI name"
            hasFocus={!kpi}
            maxLength={LIMITS.name}
            isReadOnly={isReadOnly}
            {...form.field('name')}
          />
          {kpi && (
            <Tabs
              label="KPI"
              tabs={[
                { value: 'information', label: 'Information' },
                { value: 'report', label: 'Report', isDisabled: isGone },
              ]}
              value={showsReport ? 'report' : 'information'}
              onChange={setTab}
            />
          )}
        </>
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
      <ConflictDialog form={form} views={kpiViews(people)} />
    </Drawer>
  );
}

interface KpiDrawerProps {
  id: string;
  onClose: () => void;
}

function ExistingKpi({ id, onClose }: KpiDrawerProps): ReactNode {
  const loaded = useLiveRecord(kpiQuery(id, useStudio().today));
  return (
    <LoadingDrawer label="KPI" from={loaded} onClose={onClose}>
      {(kpi) => <OpenKpi kpi={kpi} isGone={loaded.isGone} onClose={onClose} />}
    </LoadingDrawer>
  );
}

export function KpiDrawer({ id, onClose }: KpiDrawerProps): ReactNode {
  if (id === CREATE) return <OpenKpi onClose={onClose} />;
  return <ExistingKpi key={id} id={id.toLowerCase()} onClose={onClose} />;
}
