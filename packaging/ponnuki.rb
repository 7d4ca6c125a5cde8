# packaging/formula fills in the repository, the version and the commit.
class Ponnuki < Formula
  desc "Play, learn and study the board game Go"
  homepage "@REPOSITORY@"
  url "@REPOSITORY@.git", tag: "v@VERSION@", revision: "@COMMIT@"
  license any_of: ["MIT", "Apache-2.0"]
  head "@REPOSITORY@.git", branch: "main"

  depends_on "rust" => :build

  # KataGo's net b10c128, which is in the public domain.
  resource "b10c128" do
    url "https://katagoarchive.org/g170/neuralnets/g170e-b10c128-s1141046784-d204142634.bin.gz", using: :nounzip
    sha256 "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04"
  end

  def install
    system "cargo", "install", *std_cargo_args(path: "crates/cli")
    (pkgshare/"nets").install resource("b10c128")
    doc.install "docs", "packaging/NET-NOTICE"
    (man1/"ponnuki.1").write Utils.safe_popen_read(bin/"ponnuki", "manual")
    generate_completions_from_executable(bin/"ponnuki", "manual", "--completions")
  end

  test do
    assert_match "Result", pipe_output("#{bin}/ponnuki -s 9 --mode auto --level 10k", "", 0)
    assert_match "share/ponnuki/nets", shell_output("#{bin}/ponnuki net list --json")
  end
end
