import { t } from '@contract/message-text';
import type { Option } from '@/ui/Option';

interface Named {
  id: string;
  name: string;
}

/** Every project has a feature General, which cannot be renamed. Any other name is someone's own. */
export const nameOfFeature = ({ name }: Named): string =>
  name === 'General' ? t('General') : name;

export const featureOptions = (features: Named[] = []): Option[] =>
  features.map((feature) => ({ value: feature.id, label: nameOfFeature(feature) }));
