//! `assert_covers!`. The macro cannot see the fonts, so it lists what the files need for constants
//! to check.

use font_compiler::Need;
use proc_macro::{Span, TokenStream};

use crate::error::{Error, Result};
use crate::template::fill;
use crate::{emit, input::Input, path::PathArgument};

const USAGE: &str = "for example: assert_covers!([FONT, FALLBACK], \"ja.txt\", \"de.ftl\");";

/// The compiler gives each constant only so many steps.
const NEEDS_PER_CONSTANT: usize = 128;

/// `$crate; [fonts], "path", ...`
pub fn expand(tokens: TokenStream) -> TokenStream {
    check(&mut Input::new(tokens))
        .map_or_else(Error::into_compile_error, |check| fill("const _: () = $0;", &[&check]))
}

fn check(input: &mut Input) -> Result<TokenStream> {
    let (Some(runtime), true, Some(fonts)) = (input.token(), input.skip(";"), input.token()) else {
        return Err(Error::new(Span::call_site(), format!("expected fonts\n{USAGE}")));
    };
    let mut arguments = Vec::new();
    while input.skip(",") && !input.is_empty() {
        let span = input.span();
        let fault = |_| Error::new(span, format!("expected the path of a text file\n{USAGE}"));
        arguments.push(PathArgument::parse(input).map_err(fault)?);
    }
    if arguments.is_empty() || !input.is_empty() {
        return Err(Error::new(input.span(), format!("expected a comma and a path\n{USAGE}")));
    }
    let Some(paths) = arguments.iter().map(PathArgument::locate).collect::<Option<Vec<_>>>() else {
        return Ok(emit::unlocated_panic(arguments[0].span));
    };
    let needs = font_compiler::needs_of(&paths).map_err(|it| Error::new(Span::call_site(), it))?;

    // Items are not hygienic, so their names must not hide those of the fonts.
    let mut code = String::from(
        "const __FONTS: &[$0::Font<'static>] = &$1;
         const __REPORT_0: $0::__private::Report = $0::__private::Report::new();",
    );
    let parts = needs.chunks(NEEDS_PER_CONSTANT);
    let last = parts.len();
    for (index, part) in parts.enumerate() {
        let literal = |Need { text, file, line }: &Need| {
            format!("({text:?}, {:?}),", format!("{}:{line}", arguments[*file].text))
        };
        code += &format!(
            "const __REPORT_{}: $0::__private::Report = __REPORT_{index}.check(__FONTS, &[{}]);",
            index + 1,
            part.iter().map(literal).collect::<String>()
        );
    }
    code += &format!(
        "if let ::core::option::Option::Some(message) = __REPORT_{last}.finish().message() {{
            ::core::panic!(\"{{}}\", message)
        }}"
    );
    let check = fill(&format!("{{ {code} }}"), &[&runtime.into(), &fonts.into()]);
    let files: Vec<&str> = paths.iter().filter_map(|path| path.to_str()).collect();
    let variables: Vec<String> = arguments.into_iter().flat_map(|path| path.variables).collect();
    Ok(emit::tracked(&files, &variables, &check))
}
