import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { installBackGuard } from '@/lib/dom/back-guard';
import { installDoubleClickGuard } from '@/lib/dom/double-click-guard';
import { installDraftCleanUp } from '@/lib/forms/draft-storage';
import { applyStoredTheme } from '@/lib/theme';
import { installClippedTextTips } from '@/ui/clipped-text';

applyStoredTheme();
installBackGuard();
installClippedTextTips();
installDoubleClickGuard();
installDraftCleanUp();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
