import '@fontsource-variable/inter';
import '@/ui/styles/tokens.css';
import '@/ui/styles/base.css';
import '@/ui/styles/checks.css';
import { loadLanguage } from '@/lib/locale';

// Modules translate their labels as they load, so the language comes first.
void loadLanguage().then(() => import('@/app/start'));
