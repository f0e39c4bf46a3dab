import { useAtom } from 'jotai';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { SHORTCUT_GROUP_TITLES, SHORTCUT_GROUPS, usesCharacterKeysAtom } from '@/lib/shortcuts';
import { Keys } from '@/ui/Keys';
import { Modal } from '@/ui/Modal';
import './Palette.css';

export default function ShortcutsModal({ onClose }: { onClose: () => void }): ReactNode {
  const [usesCharacterKeys, setUsesCharacterKeys] = useAtom(usesCharacterKeysAtom);
  return (
    <Modal title={t('Keyboard shortcuts')} isWide onClose={onClose}>
      <div className="shortcut-groups">
        {Object.entries(SHORTCUT_GROUPS).map(([group, shortcuts]) => (
          <section key={group}>
            <h3 className="muted small">
              {SHORTCUT_GROUP_TITLES[group as keyof typeof SHORTCUT_GROUPS]}
            </h3>
            <dl>
              {Object.values(shortcuts).map(({ label, keys }) => (
                <div key={label} className="row">
                  <dt className="grow">{label}</dt>
                  <dd className="row">
                    {keys.map((each) => (
                      <Keys key={each} of={each} />
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <label className="row">
        <input
          type="checkbox"
          checked={usesCharacterKeys}
          onChange={({ target }) => setUsesCharacterKeys(target.checked)}
        />
        {t('Use the shortcuts that are a single letter or sign')}
      </label>
    </Modal>
  );
}
