import { LIMITS } from '@contract/limits';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { t } from '@contract/message-text';
import { excessOf } from '@/lib/forms/too-long';
import type { Control } from '@/lib/forms/use-form';
import { useLive } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { toastError } from '@/lib/toasts';
import { useDebounced } from '@/lib/use-debounced';
import { SelectField } from '@/ui/fields/SelectField';
import type { Option } from '@/ui/Option';
import { useProject } from '../projects/project-context';
import { featureQuery, featuresQuery } from './queries';
import { isSameName } from '@contract/text';
import { nameOfFeature, featureOptions } from './feature-names';

const NEW_FEATURE = 'new:';
const SEARCH_PAUSE_MS = 500;

export function FeatureName({ id }: { id: string }): ReactNode {
  const feature = useLive(featureQuery(useProject().project.id, id)).data;
  return feature === null ? t('A deleted feature') : feature && nameOfFeature(feature);
}

/**
 * Loads the first hundred, and searches the server for the rest. Project members can create one by
 * typing its name.
 */
export function FeatureSelect({ onChange, ...select }: Control<string | null>): ReactNode {
  const { project, canWork } = useProject();
  const { create } = useWrites('feature', '/v1/features');
  const [typed, setTyped] = useState('');
  const search = useDebounced(excessOf(typed, LIMITS.name) ? '' : typed, SEARCH_PAUSE_MS);
  const first = useLive(featuresQuery(project.id)).data?.data ?? [];
  const found = useLive(featuresQuery(project.id, search || undefined)).data?.data ?? [];
  const features = [
    ...new Map([...first, ...found].map((feature) => [feature.id, feature])).values(),
  ];

  const optionFor = (name: string): Option | undefined => {
    const exists = features.some(
      (feature) => isSameName(feature.name, name) || isSameName(nameOfFeature(feature), name),
    );
    if (!canWork || !name || exists) return undefined;
    const excess = excessOf(name, LIMITS.name);
    if (excess) return { value: NEW_FEATURE, label: excess, isDisabled: true };
    return {
      value: NEW_FEATURE + name,
      label: t('Create the feature "{name}"', { name }),
      icon: <Plus aria-hidden />,
    };
  };
  const pick = async (value: string): Promise<void> => {
    onChange(
      value.startsWith(NEW_FEATURE)
        ? (await create(uuid(), { name: value.slice(NEW_FEATURE.length), project_id: project.id }))
            .id
        : value,
    );
  };

  return (
    <SelectField
      label={t('Feature')}
      placeholder={
        select.value && first.length > 0 ? (
          <FeatureName id={select.value} />
        ) : (
          t('Choose or type one')
        )
      }
      options={featureOptions(features)}
      optionFor={optionFor}
      onSearch={setTyped}
      onChange={(value) => void pick(value).catch(toastError)}
      {...select}
    />
  );
}
