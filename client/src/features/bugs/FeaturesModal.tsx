import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Feature } from '@/lib/api/types';
import { usePaged } from '@/lib/live/hooks';
import { toastError } from '@/lib/toasts';
import { Button, IconButton } from '@/ui/Button';
import { NameEditor } from '@/ui/fields/NameEditor';
import { LoadedList } from '@/ui/LoadedList';
import { Modal } from '@/ui/Modal';
import { useProject } from '../projects/project-context';
import { useDeletedToast } from '../trash/use-restore';
import { useFeatureActions } from './feature-actions';
import { featuresQuery } from './queries';

function FeatureRow({ feature }: { feature: Feature }): ReactNode {
  const features = useFeatureActions();
  const toastDeleted = useDeletedToast();
  const [isRenaming, setIsRenaming] = useState(false);
  const stop = (): void => setIsRenaming(false);
  const { name } = feature;

  if (isRenaming) {
    return (
      <li className="feature-row">
        <NameEditor
          label="Feature name"
          name={name}
          saveLabel="Save"
          onCancel={stop}
          onSave={(next, seen) => features.rename(feature, next, seen).then(stop)}
        />
      </li>
    );
  }
  return (
    <li className="feature-row row">
      <span className="truncate">{name}</span>
      {feature.is_general ? (
        <span className="muted small push-right">In every project</span>
      ) : (
        <>
          <IconButton
            className="push-right"
            icon={Pencil}
            label={`Rename ${name}`}
            onClick={() => setIsRenaming(true)}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${name}`}
            onClick={() =>
              void features
                .remove(feature)
                .then(() => toastDeleted(`${name} has been deleted.`, feature.id), toastError)
            }
          />
        </>
      )}
    </li>
  );
}

export function FeaturesModal({ onClose }: { onClose: () => void }): ReactNode {
  const list = usePaged(featuresQuery(useProject().project.id));
  const features = useFeatureActions();
  return (
    <Modal title="Features" onClose={onClose} actions={<Button onClick={onClose}>Close</Button>}>
      <LoadedList from={list}>
        {(data) => (
          <ul>
            {data.map((feature) => (
              <FeatureRow key={feature.id} feature={feature} />
            ))}
          </ul>
        )}
      </LoadedList>
      <NameEditor
        label="New feature"
        name=""
        saveLabel="Add"
        onSave={(name, _seen, key) => features.create(name, key)}
      />
    </Modal>
  );
}
