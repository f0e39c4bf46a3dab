import { LIMITS } from '../../contract/limits';
import {
  EmailField,
  NewPasswordField,
  PasswordField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import { Member } from '../members/members.dto';

export class Session {
  @Shown.text() token!: string;
  @Shown.object(Member) member!: Member;
}

export class Invitation {
  @Shown.text() name!: string;
  @Shown.text() email!: string;
  @Shown.text() studio_name!: string;
}

export class SignIn {
  @EmailField()
  email!: string;

  @PasswordField()
  password!: string;
}

export class LinkToken {
  @TextField({ max: 200, description: "The link's `token` parameter." })
  token!: string;
}

export class AcceptInvitation extends LinkToken {
  @NewPasswordField()
  password!: string;
}

export class SetUpStudio extends AcceptInvitation {
  @TextField({ max: LIMITS.name })
  studio_name!: string;

  @TextField({ max: 100, optional: true })
  time_zone?: string;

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
