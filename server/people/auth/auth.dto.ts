import { LIMITS } from '../../contract/limits';
import { type Language, LANGUAGES } from '../../contract/locale';
import { SET_UP_LINK_STATES, type SetUpLinkState } from '../../contract/people';
import {
  EmailField,
  EnumField,
  NewPasswordField,
  PasswordField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { Member } from '../members/members.dto';

export class Session {
  @Output.text() token!: string;
  @Output.object(Member) member!: Member;
}

export class Invitation {
  @Output.text() name!: string;
  @Output.text() email!: string;
  @Output.text() studio_name!: string;
}

export class SetUpLink {
  @Output.enum(SET_UP_LINK_STATES, { description: 'DONE once the studio has its first admin.' })
  state!: SetUpLinkState;
}

export class OpenSession {
  @Output.id() id!: string;
  @Output.text({ description: 'Such as "Chrome on Windows".' }) device!: string;
  @Output.instant() created_at!: string;
  @Output.instant({ description: 'To within five minutes.' }) last_used_at!: string;
  @Output.boolean() is_current!: boolean;
}

export class MailStatus {
  @Output.boolean() mail_enabled!: boolean;
  @Output.boolean() sending_paused!: boolean;
}

export class ResetLink {
  @Output.text() reset_url!: string;
}

export class ForgotPassword {
  @EmailField()
  email!: string;
}

export class SignIn {
  @EmailField()
  email!: string;

  @PasswordField()
  password!: string;
}

export class LinkToken {
  @TextField({ max: LIMITS.linkToken, description: "The link's `token` parameter." })
  token!: string;
}

export class AcceptInvitation extends LinkToken {
  @NewPasswordField()
  password!: string;
}

export class ResetPassword extends AcceptInvitation {}

export class SetUpStudio extends AcceptInvitation {
  @TextField({ max: LIMITS.name })
  studio_name!: string;

  @TextField({ max: 100, optional: true })
  time_zone?: string;

  @EnumField(LANGUAGES, { optional: true })
  language?: Language;

  @TextField({ max: LIMITS.name })
  name!: string;

  @EmailField()
  email!: string;
}

export class ChangePassword {
  @PasswordField()
  current_password!: string;

  @NewPasswordField()
  new_password!: string;
}
