import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import type { Feature } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { useWrites } from '@/lib/live/writes';
import { IconButton } from '@/ui/Button';
import { NameEditor } from '@/ui/fields/NameEditor';
import { LoadedItems } from '@/ui/LoadedList';
import { Modal } from '@/ui/Modal';
import { useProject } from '../projects/project-context';
import { useDeletedToast } from '../trash/use-restore';
import { featuresQuery } from './queries';
import { nameOfFeature } from './feature-names';

function FeatureRow({ feature }: { feature: Feature }): ReactNode {
  const { update, remove } = useWrites('feature', '/v1/features');
  const toastDeleted = useDeletedToast();
  const [isRenaming, setIsRenaming] = useState(false);
  const stop = (): void => setIsRenaming(false);
  const { name } = feature;

  if (isRenaming) {
    return (
      <li className="feature-row">
        <NameEditor
          label={t('Feature name')}
          name={name}
          saveLabel={t('Save')}
          onCancel={stop}
          onSave={(next, seen) =>
            update(feature, { name: next, expected: { name: seen } }).then(stop)
          }
        />
      </li>
    );
  }
  return (
    <li className="feature-row row">
      <span className="truncate">{nameOfFeature(feature)}</span>
      {feature.is_general ? (
        <span className="muted small push-right">{t('In every project')}</span>
      ) : (
        <>
          <IconButton
            className="push-right"
            icon={Pencil}
            label={t('Rename {name}', { name })}
            onClick={() => setIsRenaming(true)}
          />
          <IconButton
            icon={Trash2}
            label={t('Delete {name}', { name })}
            action={() =>
              remove(feature).then(() =>
                toastDeleted(t('{name} has been deleted.', { name }), feature.id),
              )
            }
          />
        </>
      )}
    </li>
  );
}

export function FeaturesModal({ onClose }: { onClose: () => void }): ReactNode {
  const project_id = useProject().project.id;
  const list = usePaged(featuresQuery(project_id));
  const { create } = useWrites('feature', '/v1/features');
  return (
    <Modal title={t('Features')} onClose={onClose}>
      <LoadedItems as="ul" from={list}>
        {(feature) => <FeatureRow key={feature.id} feature={feature} />}
      </LoadedItems>
      <NameEditor
        label={t('New feature')}
        name=""
        saveLabel={t('Add')}
        onSave={(name, _seen, key) => create(key, { name, project_id })}
      />
    </Modal>
  );
}
