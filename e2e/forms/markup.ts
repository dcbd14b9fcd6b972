// Contact forms of our own in the builder's published shape.
import { publishedPage } from '../support/pages';

export const field = (number, label, control, { required = false, caption = '', wrapper = '' } = {}) =>
  `<div class="dmforminput ${required ? 'required' : ''}" ${wrapper}><label for="dmform-${number}" ${caption}>${label}</label>
  ${control.replaceAll('NAME', `name="dmform-${number}"`)}<input type="hidden" name="label-dmform-${number}" value="${label}"></div>`;

export const choices = (kind, type, values) =>
  `<div class="${kind}wrapper">${values
    .map(
      (value) => `<div class="contact-checkable-container" style="padding:8px">
      <input type="${type}" class="checkable-input" NAME id="choice-${value}" value="${value}"><label for="choice-${value}">${value}</label></div>`,
    )
    .join('')}</div>`;

export const FILE_CONTROL = `<div class="filewrapper"><a class="fileUploadLink">Upload</a><span class="fileLabel"></span>
  <input type="hidden" class="fileName" NAME value=""></div>`;

export const BASIC_FIELDS =
  field(0, 'Name', '<input type="text" NAME>', { required: true }) +
  field(1, 'Email', '<input type="email" NAME>', { required: true }) +
  field(3, 'Message', '<textarea NAME>  </textarea>');

export const contactForm = ({ id = '1000000001', root = '', form = '', fields = BASIC_FIELDS, success = '' } = {}) =>
  `<div class="dmform" id="${id}" data-element-type="dContactUsRespId" ${root}><h3 class="dmform-title">Ask us</h3>
  <div class="dmform-wrapper" captcha-lang="de"><form method="post" ${form}>${fields}
    <div class="dmformsubmit"><input type="submit" name="submit" value="Send" style="margin:8px;padding:8px"></div>
    <input type="hidden" name="action" value="/_dm/s/rt/widgets/dmform.submit.jsp">
  </form></div>
  <div class="dmform-success" style="display:none" ${success}>Thanks</div>
  <div class="dmform-error" style="display:none">Failed</div></div>`;

export const formPage = (form = {}, page = {}) => publishedPage({ content: contactForm(form), ...page });

export const SEND_URL = /\/contactForm\?/;

export function replyingPage(id, message, { enabled = true, ...form } = {}) {
  const msg = Buffer.from(message).toString('base64');
  const settings = { enabled, from: 'Demo Pottery', subject: 'Thanks', msg, includeformcopy: true };
  const hidden = Object.entries(settings).map(
    ([name, value]) => `<input type="hidden" name="dmformautoreply${name}" value="${value}">`,
  );
  return formPage({ id, fields: BASIC_FIELDS + hidden.join(''), ...form });
}
